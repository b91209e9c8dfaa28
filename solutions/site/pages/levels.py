"""How hard a problem is: the site's five levels, and the ratings that others publish."""

from solutions.games.language import tr
from solutions.problems import Problem
from solutions.problems.model.spec import Source

LEVEL_STARTS = {"AtCoder": (0, 800, 1600, 2200, 2800), "Codeforces": (800, 1200, 1700, 2200, 2700)}
"""The rating at which each level starts, on each judge's own scale."""
COLOUR_WIDTH = 400


def atcoder_colour(rating: int) -> str:
    colours = tr("grey brown green cyan blue yellow orange red", "灰 茶 緑 水 青 黄 橙 赤").split()
    return colours[max(0, min(rating // COLOUR_WIDTH, len(colours) - 1))]


def published_rating(source: Source | None) -> str:
    """With the name of whoever publishes it. Empty if there is none."""
    if not source or source.rating is None:
        return ""
    if source.judge == "AtCoder":
        colour = atcoder_colour(source.rating)
        return tr(
            f"difficulty {source.rating} ({colour}) on AtCoder Problems",
            f"AtCoder Problems の diff {source.rating}（{colour}）",
        )
    return tr(f"rated {source.rating} on {source.judge}", f"{source.judge} のレーティング {source.rating}")


def difficulty(level: int, source: Source | None) -> tuple[int, float]:
    """A key for rising order: the level, then where the rating lies in that level's range. Unrated is halfway."""
    if not source or source.rating is None or source.judge not in LEVEL_STARTS:
        return level, 0.5
    starts = LEVEL_STARTS[source.judge]
    low, high = (*starts, starts[-1] + 2 * COLOUR_WIDTH)[level - 1 : level + 1]
    return level, (source.rating - low) / (high - low)


def rising(problem: Problem) -> tuple[int, float]:
    return difficulty(problem.spec.level, problem.spec.source)


def rating_range(judge: str, level: int) -> str:
    """Like "800–1599", and for AtCoder its colours."""
    low, *later = LEVEL_STARTS[judge][level - 1 :]
    high = later[0] - (1 if judge == "AtCoder" else 100) if later else low
    span = tr(f"{low}–{high}", f"{low}〜{high}") if later else tr(f"{low} and up", f"{low} 以上")
    if judge != "AtCoder":
        return span
    colours = tr(", ", "・").join(dict.fromkeys(map(atcoder_colour, (low, high))))
    return tr(f"{colours} ({span})", f"{colours}（{span}）")
