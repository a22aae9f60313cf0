"""Rewrites a module so that mutmut can reach more of it. What the module does stays the same.

mutmut changes only the bodies of undecorated functions. That would leave out every property,
every cached function and every named number.
"""

import libcst as cst
import libcst.matchers as m

_NUMBER = m.Integer() | m.Float()
_LITERAL = (
    _NUMBER
    | m.Tuple([m.AtLeastN(m.Element(_NUMBER), n=1)])
    | m.Dict([m.AtLeastN(m.DictElement(value=_NUMBER), n=1)])
)


def exposed(source):
    module = cst.parse_module(source)
    return module.visit(_Undecorate()).visit(_Inline(_constants(module))).code


def _constants(module):
    found = {}
    for line in module.body:
        for own in line.body if isinstance(line, cst.SimpleStatementLine) else ():
            if m.matches(own, m.Assign([m.AssignTarget(m.Name())], _LITERAL)):
                found[own.targets[0].target.value] = own.value
            elif m.matches(own, m.AnnAssign(m.Name(), value=_LITERAL)):
                found[own.target.value] = own.value
    return found


class _Undecorate(cst.CSTTransformer):
    """`@property` above `def risk` becomes `risk = property(risk)` below it."""

    def leave_FunctionDef(self, _, function):
        name = function.name.value
        calls = [
            cst.parse_statement(f"{name} = {cst.Module([]).code_for_node(own.decorator)}({name})")
            for own in reversed(function.decorators)
        ]
        return cst.FlattenSentinel([function.with_changes(decorators=()), *calls])


class _Inline(cst.CSTTransformer):
    """After `JUMP_BONUS = 5`, the module's functions say `5` where they said `JUMP_BONUS`."""

    def __init__(self, constants):
        self.constants = constants

    def leave_FunctionDef(self, _, function):
        named = m.Name(m.MatchIfTrue(self.constants.__contains__))
        return m.replace(function, named, lambda name, _: self.constants[name.value].deep_clone())
