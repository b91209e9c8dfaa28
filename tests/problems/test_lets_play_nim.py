from solutions.problems.kit.generators import all_multisets


def worst_margin(bags, margin):
    """The collector takes the largest bag, and the opponent pours any bag elsewhere."""
    if not bags:
        return margin
    *rest, largest = bags
    return min(worst_margin(rest[:i] + rest[i + 1 :], margin + largest - rest[i]) for i in range(len(rest)))


def test_the_largest_bags_make_a_majority_unless_the_bags_form_pairs():
    for bags in all_multisets(range(1, 5), (2, 4, 6)):
        margin = worst_margin(list(bags), 0)
        assert margin >= 0
        assert (margin == 0) == (bags[0::2] == bags[1::2])
