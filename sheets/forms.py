"""The fixed fields of the requests that change a sheet, a seat or the table."""

from sheets.fields import Form, RowId, Secrecy, Switch, Text, Texts, WholeNumber


class ValueForm(Form):
    """The request that an autosaving field sends."""

    value = Text()


class SwitchForm(Form):
    value = Switch()


class NameForm(Form):
    name = Text()


class TextForm(Form):
    text = Text()


class RecordForm(NameForm, TextForm):
    listed = Text()


class StepForm(Form):
    by = WholeNumber("The step")


class RevisionForm(ValueForm):
    base = WholeNumber("The revision", 0, 2**31 - 2)


class BondForm(TextForm):
    other = RowId("The other character", blank=0)


class DebilityForm(NameForm):
    stat = Text()


class ConditionForm(Form):
    kind = Text()
    label = Text()


class ModifierForm(Form):
    label = Text()
    bonus = WholeNumber("The bonus", -9, 9)
    move = Texts()
    offered = Switch()
    until = Text()


class NewSheetForm(NameForm):
    preset = Text()
    hidden = Switch()


class HandOverForm(Form):
    seat = RowId("The seat")


class ClockForm(NameForm):
    segments = Text()
    hidden = Secrecy()


class TickForm(Form):
    by = WholeNumber("The step", -12, 12)


class RoleForm(Form):
    role = Text()


class ApprovalForm(Form):
    approved = Switch()
