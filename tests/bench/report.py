from statistics import quantiles


def report(measure, figure, target="", met=None):
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"{measure:<55} {figure:<46} {target:<14}{verdict}", flush=True)


def under(measure, value, limit, unit, detail=""):
    """A figure against its limit, with their ratio."""
    figure = f"{value:,.3g} {unit} ({value / limit:.2f} of the limit){detail}"
    report(measure, figure, f"{limit:g} {unit}", value <= limit)


def against(measure, value, other, limit, unit):
    """The ratio of two figures from one run, against its limit if it has one."""
    figure = f"{value / other:.2f} ({value:,.4g} against {other:,.4g} {unit})"
    report(measure, figure, *((f"{limit:g}", value / other <= limit) if limit else ()))


def percentile_95(samples):
    return quantiles(samples, n=20)[-1]
