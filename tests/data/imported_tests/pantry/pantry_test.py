import io
import random
import unittest
from unittest.mock import patch

import pantry as module

try:
    from pantry import SHELVES, OutOfStock, Pantry, is_staple, split_evenly
    from pantry import to_ounces as ounces
except ImportError as failure:
    raise ImportError("a name is missing") from failure


def shares_by_hand(total, people):
    shares = [0] * people
    for turn in range(total):
        shares[turn % people] += 1
    return shares


class StockTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.usual = "rice"

    def setUp(self):
        self.pantry = Pantry()
        self.pantry.add(self.usual, 2)

    def test_taking_counts_down(self):
        self.assertEqual(self.pantry.take("rice"), 1)
        self.assertEqual(0, self.pantry.take("rice"))

    def test_an_empty_jar(self):
        with self.assertRaises(OutOfStock) as err:
            self.pantry.take("tea")
        self.assertEqual(err.exception.args[0], "no tea left")

    def test_a_count_of_zero(self):
        self.assertRaisesRegex(ValueError, "positive", self.pantry.add, "tea", 0)

    def test_names_in_any_order(self):
        self.pantry.add("oats")
        self.assertCountEqual(self.pantry.names(), ["oats", "rice"])
        self.assertIn("oats", self.pantry.names())


class FunctionTest(unittest.TestCase):
    def check_shares(self, total, people, expected):
        found = split_evenly(total, people)
        message = f"got {found}"
        self.assertEqual(found, expected, msg=message)

    def test_shelves(self):
        self.assertEqual(SHELVES, 4)

    def test_staples(self):
        self.assertTrue(is_staple("rice"))
        self.assertFalse(is_staple("jam"))

    def test_ounces(self):
        for grams, expected in [(56, 2.0), (7, 0.25)]:
            with self.subTest(grams=grams):
                self.assertAlmostEqual(ounces(grams), expected, places=3)
        self.assertAlmostEqual(ounces(10), 0.36, places=2)

    def test_shares(self):
        self.check_shares(7, 3, [3, 2, 2])
        self.check_shares(total=4, people=2, expected=[2, 2])

    def test_nobody_to_share_with(self):
        with self.assertRaises(TypeError):
            split_evenly(3, None)

    def test_random_shares(self):
        for _ in range(40):
            total, people = random.randint(0, 50), random.randint(1, 6)
            self.assertEqual(split_evenly(total, people), shares_by_hand(total, people))

    def test_the_list_is_left_alone(self):
        names = ["tea", "oats"]
        module.tidy(names)
        self.assertListEqual(names, ["tea", "oats"])

    def test_no_share_is_negative(self):
        for share in split_evenly(2, 5):
            self.assertGreaterEqual(share, 0)

    @patch("builtins.input", return_value="salt")
    @patch("sys.stdout", new_callable=io.StringIO)
    def test_announcing(self, stdout, _input):
        module.announce()
        self.assertEqual(stdout.getvalue(), "Buy salt!\n")

    @unittest.skip("for later")
    def test_bonus(self):
        self.assertEqual(ounces(0), 1)

    def test_a_slip_of_the_author(self):
        self.assertEqual(split_evenly(1, 1), [2])


if __name__ == "__main__":
    unittest.main()
