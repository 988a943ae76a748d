from playwright.sync_api import expect

from tests.support.browsers import LAPTOP, Evening
from tests.support.inspection import inspect
from tests.support.releases import frozen, released_folder
from tests.support.server import Server


def test_a_data_folder_of_the_release_opens_and_a_phone_rolls_in_it(browser, tmp_path, request):
    campaign = frozen("database.json")["campaigns"]["space-opera"]
    with Server(released_folder(tmp_path / "data")) as server:
        evening = Evening(browser, server)
        request.addfinalizer(evening.close)
        ana, host = evening.person(), evening.person(LAPTOP)
        cookie = {"name": "tablekit_session", "value": campaign["cookies"]["Ana"], "url": server.url}
        ana.page.context.add_cookies([cookie])
        ana.page.goto(f"{server.url}/t/{campaign['slug']}/")
        ana.is_live()

        host.page.goto(server.url + server.host_path)
        expect(host.page.get_by_role("region", name="Backups")).to_contain_text("The last was made just now")
        inspect(host)
        with host.page.expect_download() as backup:
            host.page.get_by_role("link", name="Download the backup").click()
        assert backup.value.path().read_bytes().startswith(b"SQLite format 3")
        host.page.get_by_role("link", name="The Long Haul").click()
        host.is_live()

        ana.make("Jury-rig", 4, 4)
        expect(host.card("Jury-rig")).to_contain_text("It holds, for now.")
