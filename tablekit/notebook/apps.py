from django.apps import AppConfig


class NotebookConfig(AppConfig):
    name = "tablekit.notebook"

    def ready(self) -> None:
        # These import models, which cannot be imported until the apps are ready.
        from moves.services.sessions import session_started  # noqa: PLC0415
        from sheets.services.deletion import sheet_purged  # noqa: PLC0415
        from tablekit.notebook.services import pictures, story  # noqa: PLC0415

        session_started.connect(story.show_previously)
        sheet_purged.connect(pictures.forget_sheet)
