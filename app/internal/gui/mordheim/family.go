package mordheim

import (
	"errors"
	"slices"

	"muster/app/internal/gui/kit"
	rules "muster/scoring/mordheim"
)

// familyPicker chooses the family that locations pay by. It follows the type's name until it is chosen by hand.
type familyPicker struct {
	*kit.Select
	byHand bool
}

func newFamilyPicker(founding rules.Founding, kind *kit.Entry) *familyPicker {
	f := &familyPicker{}
	labels := append([]string{"Choose…"}, kit.Labels(rules.Families(), rules.Family.Label)...)
	f.Select = kit.NewSelect(labels, func(int) { f.byHand = true })
	show := func(family rules.Family) {
		f.Offer(labels, slices.Index(rules.Families(), family)+1)
		f.byHand = false
	}
	kind.OnChanged = func(string) {
		switch family, told := rules.FamilyOf(kind.Completed()); {
		case f.byHand:
		case told:
			show(family)
		default:
			show("")
		}
	}
	kind.OnChanged(kind.Text)
	told, _ := rules.FamilyOf(founding.Type)
	if founding.Family != "" {
		show(founding.Family)
		f.byHand = founding.Family != told
	}
	return f
}

// chosen lets a blank type pass, which has a refusal of its own.
func (f *familyPicker) chosen(warbandType string) (rules.Family, error) {
	if i := f.SelectedIndex(); i > 0 {
		return rules.Families()[i-1], nil
	}
	if warbandType == "" {
		return "", nil
	}
	kit.Focus(f.Select)
	return "", errors.New("Choose what the warband explores as. The name of its type does not tell.")
}

// typeWords gives a warband's type, and what it explores as where that has another name.
func typeWords(w *rules.Warband) string {
	switch family := w.ExploresAs().Label(); w.Type {
	case family:
		return family
	case "":
		return "explores as " + family
	default:
		return w.Type + " · explores as " + family
	}
}
