package mordheim

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

const noExperience = "Earns no experience"

// member gives someone who is on the open roster.
func (p *page) member(name string) rules.Member {
	return p.warband.Roster[slices.IndexFunc(p.warband.Roster, func(m rules.Member) bool { return m.Name == name })]
}

func (p *page) askInjury(name string) {
	note, misses := kit.NewEntry("Leg wound, −1 Movement"), kit.NewCheck("Misses the next game", nil)
	body := kit.Column(kit.Field("Lasting injury", note), kit.Field("", misses),
		small("To take it back, strike its line in the ledger."))
	p.show(&kit.Dialog{Title: "Injury to " + name + " " + rules.When(p.round), OK: "Record", Body: body,
		OnOK: func() error {
			return p.enter("an injury to "+name, rules.Injury{Warrior: name, Note: note.Text, MissesGame: misses.Checked})
		}})
}

func (p *page) askOutfit(name string) {
	was := p.member(name).Equipment
	carries := kit.Filled(was)
	carries.PlaceHolder = "Sword, dagger, light armour"
	body := kit.Column(kit.Field("Carries", carries), small("List it all. Enter what it cost with Spend, in the ledger."))
	p.show(&kit.Dialog{Title: "Equip " + name + " " + rules.When(p.round), OK: "Save", Body: body, OnOK: func() error {
		if scoring.Tidy(carries.Text) == was {
			return nil
		}
		return p.enter("equipped "+name, rules.Outfit{Warrior: name, Equipment: carries.Text})
	}})
}

// askRenaming files the new name after the last battle fought, as the explorations until then chose by the old one.
func (p *page) askRenaming(old string) {
	name, round := kit.Filled(old), max(p.round, p.opened.played)
	body := kit.Column(kit.Field("New name", name), small("Earlier slips keep the old name, and still count."))
	p.show(&kit.Dialog{Title: "Rename " + old + " " + rules.When(round), OK: "Rename", Body: body, OnOK: func() error {
		if scoring.Tidy(name.Text) == old {
			return nil
		}
		err := p.edit("renamed "+old, func(e *scoring.Event, player scoring.PlayerID) error {
			return rules.Enter(e, player, round, rules.Renaming{Warrior: old, Name: name.Text})
		})
		if err == nil {
			p.turnTo(round)
		}
		return err
	}})
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (p *page) askPromotion(group string) {
	name := kit.NewEntry("")
	body := kit.Column(kit.Field("The new Hero's name", name),
		small("He leaves the group with its experience, equipment and advances, and any advance that is due."))
	p.show(&kit.Dialog{Title: "Promote one of " + group, OK: "Promote", Body: body, OnOK: func() error {
		return p.enter("promoted one of "+group, rules.Promotion{Group: group, Name: name.Text})
	}})
}
