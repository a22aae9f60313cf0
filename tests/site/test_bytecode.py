import marshal
import traceback

import pytest

from web.packaging.bytecode import without_lines

SOURCE = """
def outer(numbers):
    def inner(number):
        doubled = number * 2
        return doubled / number

    return [inner(number) for number in numbers]
"""


def test_code_without_lines_runs_and_its_traceback_names_where_each_function_begins():
    pyc = without_lines(bytes(16) + marshal.dumps(compile(SOURCE, "sums.py", "exec")))
    names = {}
    exec(marshal.loads(pyc[16:]), names)
    assert names["outer"]([1, 5]) == [2, 2]
    with pytest.raises(ZeroDivisionError) as raised:
        names["outer"]([0])
    frames = traceback.extract_tb(raised.tb)[1:]
    assert [(frame.name, frame.lineno) for frame in frames] == [("outer", 2), ("inner", 3)]
