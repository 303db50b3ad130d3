package rounds

import (
	"errors"
	"fmt"

	"muster/app/internal/gui/kit"
)

// nameHost asks who is to run the chosen table.
func (v *draftView) nameHost() {
	number := v.chosen().Number
	name := kit.Filled(v.draft.HostAt(number))
	(&kit.Dialog{
		Title: fmt.Sprintf("The %s of table %d", v.event.Game.Profile().HostWord, number), OK: "Save",
		Body: kit.Column(kit.Field("Name", name), kit.Note("They stay at this table in later rounds.", kit.Muted)),
		OnOK: func() error {
			if v.draft == nil {
				return errors.New("The draft has gone. Name them on the published table.")
			}
			d, err := v.draft.NameHost(number, name.Text)
			if err == nil {
				v.set(&d)
			}
			return err
		},
	}).Show(v.hub.Canvas())
}
