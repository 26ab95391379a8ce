"""A bot for `trefoil arena aquarius "python3 examples/aquarius_bot.py" easy`.

Each line in is {"game": …, "view": …, "legal": […]}; each line out is one of the legal moves.
"""
import json
import sys


def shows(card, goal):
    """An element card's id ends in the initials of its panels, such as rows-af or whole-f1."""
    return card == "wild" or goal[0] in card.split("-")[-1]


def merit(move, view):
    if move["type"] != "place":
        return -1
    goal = view["goals"][view["seat"]]
    if not shows(move["card"], goal):
        return 0
    beside = [
        laid
        for laid in view["table"]
        if abs(laid["x"] - move["x"]) + abs(laid["y"] - move["y"]) == 1
    ]
    return sum(shows(laid["card"], goal) for laid in beside)


for line in sys.stdin:
    question = json.loads(line)
    move = max(question["legal"], key=lambda move: merit(move, question["view"]))
    print(json.dumps(move), flush=True)
