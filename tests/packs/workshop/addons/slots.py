from rasa.shared.core.slots import Slot


class BadgeSlot(Slot):
    type_name = "addons.slots.BadgeSlot"

    def _as_feature(self):
        return [float(self.value is not None)]
