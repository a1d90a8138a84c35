"""`whodunit check`"""

from argparse import Namespace

from gm.authoring import shelf
from gm.authoring.check import check
from gm.core.text import capitalised, counted, printable


def run(options: Namespace) -> int:
    findings = check(shelf.find(options.scenario))
    for line in dict.fromkeys(finding.worded(spoilers=options.spoilers) for finding in findings):
        print(printable(line))
    faults = sum(not finding.warning for finding in findings)
    totals = f"{counted(faults, 'fault')} and {counted(len(findings) - faults, 'warning')}."
    withheld = not options.spoilers and any(finding.spoiler for finding in findings)
    print(capitalised(totals) + " Add --spoilers for the particulars." * withheld)
    return int(faults > 0)
