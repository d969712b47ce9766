"""Mixed tables, files and new rows on screen."""

import io

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.browser.lab import body, drop, panel, pixels, wait_until

CUSTOMERS = """
rng = np.random.default_rng(0)
group = np.arange(300) % 3
table = pd.DataFrame({
    "CUSTOMERID": np.arange(300) + 1000,
    "spend": rng.normal(9 * (group == 1), 1),
    "visits": rng.normal(9 * (group == 2), 1),
    "contract": np.where(rng.random(300) < np.where(group, 0.1, 0.9), "monthly", "yearly"),
})
ex = sw.explore(table, random_state=0); ex
"""


@pytest.fixture
def customers(notebook):
    notebook.run(f"import numpy as np, pandas as pd\n{CUSTOMERS}")
    notebook.python(setup="ex.wait(); ex.playing, ex.position = False, 1")
    return notebook


def prepare_tab(notebook):
    notebook.page.get_by_role("tab", name="Prepare").click()
    return panel(notebook.page, "Prepare")


def test_roles_and_shares_are_shown_and_changed(customers):
    profiles = panel(customers.page, "Profiles")
    expect(profiles.get_by_role("button").filter(has_text="contract is")).to_contain_text("%")
    card = prepare_tab(customers)
    expect(card.get_by_label("Role of CUSTOMERID")).to_have_value("identifier")
    expect(card.get_by_label("Role of contract")).to_have_value("category")
    card.get_by_label("Share of spend").fill("80")
    customers.expect_python("abs(ex.state.wait().prepared.shares['spend'] - 0.8) < 0.02")
    card.get_by_label("Role of contract").select_option("Ignored")
    customers.expect_python("ex.state.wait().prepared.columns == ['spend', 'visits']")
    expect(card.get_by_label("contract", exact=True)).not_to_be_checked()
    card.get_by_label("contract", exact=True).check()
    customers.expect_python("'contract' in ex.state.wait().prepared.columns")
    card.get_by_role("button", name="Automatic").click()
    customers.expect_python("ex.columns is ex.roles is ex.weights is None")


def test_new_rows_appear_on_the_swarm_and_the_landscape(customers):
    pictures = [body(panel(customers.page, title)) for title in ("Swarm", "Landscape")]
    expect(customers.page.get_by_text("The landscape rises")).to_be_hidden()
    customers.page.wait_for_timeout(2500)
    before = list(map(pixels, pictures))

    def changed():
        return [(abs(pixels(p) - old) > 40).sum() for p, old in zip(pictures, before, strict=True)]

    customers.python(setup="ex.predict(table[:9].assign(spend=table.spend[:9] + 0.2), show=True)")
    wait_until(lambda: min(changed()) > 300, "diamonds")
    customers.python(setup="ex.hide_new_rows()")
    wait_until(lambda: max(changed()) < 30, "the diamonds to go")


def test_a_workbook_dropped_on_the_landscape_offers_its_sheets_and_header(customers):
    content, rng = io.BytesIO(), np.random.default_rng(0)
    with pd.ExcelWriter(content) as book:
        for name, rows in ("May", 60), ("June", 45):
            sheet = pd.DataFrame(rng.random((rows, 2)), columns=["a", "b"])
            sheet.to_excel(book, sheet_name=name, index=False)
    drop(body(panel(customers.page, "Landscape")), "months.xlsx", content.getvalue())
    customers.expect_python("len(ex.labels) == 60")
    card = prepare_tab(customers)
    card.get_by_label("Sheet").select_option("June")
    customers.expect_python("len(ex.labels) == 45")
    card.get_by_label("Header").select_option("Two rows")
    customers.expect_python("len(ex.labels) == 44")
    expect(card.get_by_label("Sheet").locator("option:checked")).to_have_text("June")
