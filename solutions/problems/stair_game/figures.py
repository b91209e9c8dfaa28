from solutions.games.drawing import Figure
from solutions.games.language import tr

SCENES = [(0, 1, 0, 1, 2), (0, 1, 0, 3, 0), (0, 1, 2, 1, 0)]
TREAD, RISE, TOKEN = 34, 9, 17


def pass_it_on() -> Figure:
    """Two tokens cross stair 4 in two moves."""
    captions = [
        tr("Their turn", "相手の手番"),
        tr("They move two", "相手が 2 個下ろす"),
        tr("You pass them on", "それをさらに下ろす"),
    ]
    figure = Figure(320, 318, " ".join(f"{text}: {stairs}." for text, stairs in zip(captions, SCENES, strict=True)))
    for scene, (stairs, caption) in enumerate(zip(SCENES, captions, strict=True)):
        ground = 102 + 106 * scene
        figure.text((190, ground - 40), caption, size=13, anchor="start")
        for i, count in enumerate(stairs):
            x, top = 6 + TREAD * i, ground - 18 - RISE * i
            figure.rect((x, top), TREAD, ground - top, fill="mark" if i % 2 else "none")
            figure.text((x + TREAD / 2, ground - 9), i + 1, size=12, bold=i % 2 == 1)
            staying = min(other[i] for other in SCENES)
            for height in range(count):
                centre = x + TREAD / 2, top - TOKEN * (height + 0.5)
                figure.circle(centre, TOKEN / 2 - 1, fill="paper" if height < staying else "first")
    return figure
