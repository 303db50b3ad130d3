package mordheim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/app/internal/gui/kit"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

// show opens a dialog, and gives the keyboard back to the warband afterwards.
func (p *page) show(d *kit.Dialog) {
	p.dialog = d
	d.OnClose = func() {
		p.dialog = nil
		p.focusWarband()
	}
	d.Show(p.hub.Canvas())
}

func filledWith(n int) *kit.Entry { return kit.Filled(strconv.Itoa(n)) }

// figures reads whole numbers from a dialog's fields, and keeps the first fault.
type figures struct{ err error }

// amount takes a blank for 0. The cursor goes to the first field at fault.
func (f *figures) amount(what string, field *kit.Entry) int {
	if strings.TrimSpace(field.Text) == "" {
		return 0
	}
	n, err := field.Whole(what)
	if n < 0 {
		err = fmt.Errorf("%s cannot be negative.", what)
	}
	if err != nil && f.err == nil {
		f.err = err
		kit.Focus(field)
	}
	return n
}

func (p *page) enterRead(f *figures, what string, entry rules.Entry) error {
	if f.err != nil {
		return f.err
	}
	return p.enter(what, entry)
}

func (p *page) askFounding() {
	founding := rules.Founding{Name: p.player.Name + "'s warband", Type: p.player.Faction, Gold: rules.StartingGold}
	d := &kit.Dialog{Title: "Found a warband for " + p.player.Name, OK: "Found the warband"}
	recruits, round := p.firstSlip()
	if w := p.warband; w != nil {
		founding, recruits, d.Title, d.OK = w.Founding, nil, "Edit "+w.Name, "Save"
		if len(w.Ledger) > 0 && w.Ledger[0].Record >= 0 {
			remove := kit.NewButton("Remove the warband", func() {
				d.Close()
				p.hub.Try(p.strike(w.Ledger[0].Record, "the whole warband"))
			})
			remove.Importance = widget.DangerImportance
			d.Extra = []fyne.CanvasObject{remove}
		}
	}
	name, kind, gold := kit.Filled(founding.Name), kit.Filled(founding.Type), filledWith(founding.Gold)
	kind.Suggestions, kind.PlaceHolder = p.event.Game.Profile().Factions, "Skaven, Undead, Witch Hunters…"
	fromSlip := kit.NewCheck(fmt.Sprintf("Start with the warriors on the slip of round %d", round), nil)
	fromSlip.Checked, fromSlip.Hidden = recruits != nil, recruits == nil
	family := newFamilyPicker(founding, kind)
	d.Body = kit.Column(kit.Field("Name", name), kit.Field("Type", kind), kit.Field("Explores as", family.Select),
		kit.Field("Starting gold", gold), fromSlip)
	d.OnOK = func() (err error) {
		var f figures
		founded := rules.Founding{Name: name.Text, Type: kind.Completed(), Gold: f.amount("The starting gold", gold)}
		if founded.Family, err = family.chosen(founded.Type); err != nil {
			return err
		}
		entries := []rules.Entry{founded}
		if fromSlip.Checked {
			entries = append(entries, recruits...)
		}
		if p.warband == nil {
			p.round, p.tabs.Chosen = 0, rosterTab
		}
		return p.edit("recorded as "+scoring.Tidy(name.Text), func(e *scoring.Event, player scoring.PlayerID) error {
			for _, entry := range entries {
				if f.err == nil {
					f.err = rules.Enter(e, player, 0, entry)
				}
			}
			return f.err
		})
	}
	p.show(d)
}

// firstSlip gives the warriors of the player's first slip that lists any, as recruits. A slip does not say how large a
// group is, or what sort of Hired Sword one is unless his name does, so those are left for the organiser.
func (p *page) firstSlip() (recruits []rules.Entry, round int) {
	for _, r := range p.event.Rounds {
		table, seat := r.TableOf(p.player.ID)
		if table == nil || table.Result == nil {
			continue
		}
		// A bye, or a score set by hand without warriors, has no battle to read.
		b, err := rules.ReadScored(p.event.Rules(r.Number).Scenario, table.Result.Slip.Facts)
		if err != nil || seat >= len(b.Warriors) || len(b.Warriors[seat]) == 0 {
			continue
		}
		for _, f := range b.Warriors[seat] {
			w := rules.Warrior{Name: f.Name, Kind: f.Kind, Count: 1, Traits: rules.Traits{Leader: f.Leader}}
			if f.Kind == rules.HiredSword {
				w.Sword = f.Name
			}
			if w.Sword == "" || slices.Contains(rules.HiredSwords(), w.Sword) {
				recruits = append(recruits, rules.Recruit{Warrior: w})
			}
		}
		return recruits, r.Number
	}
	return nil, 0
}

func (p *page) askRecruit() {
	band := p.warband
	name, count := kit.NewEntry("Or a group to add to"), kit.Filled("1")
	xp, cost := kit.NewEntry("0"), kit.NewEntry("")
	leader, large := kit.NewCheck("Leader", nil), kit.NewCheck("Large", nil)
	leader.Checked = !hasLeader(band)
	untaught := kit.NewCheck(noExperience, nil)
	d := &kit.Dialog{Title: "Hire " + rules.When(p.round), OK: "Hire"}
	countField := kit.Field("How many", count)
	sorts := []rules.Warrior{{Kind: rules.Hero}, {Kind: rules.Henchmen}}
	for _, sword := range rules.HiredSwords() {
		sorts = append(sorts, rules.Warrior{Kind: rules.HiredSword, Sword: sword})
	}
	arrange := func(i int) {
		kit.Reveal(sorts[i].Kind == rules.Henchmen, countField)
		kit.Reveal(sorts[i].Kind == rules.Hero, leader)
		kit.Reveal(sorts[i].Kind != rules.HiredSword, large)
	}
	labels := kit.Labels(sorts, func(w rules.Warrior) string { return cmp.Or(w.Sword, w.Kind.Label()) })
	sort := kit.NewSelect(labels, func(i int) {
		arrange(i)
		d.Fit()
	})
	arrange(0)
	name.OnChanged = func(typed string) {
		if slices.ContainsFunc(band.Roster, func(m rules.Member) bool {
			return m.Kind == rules.Henchmen && scoring.Key(m.Name) == scoring.Key(typed)
		}) {
			sort.SetSelectedIndex(1)
		}
	}
	d.Body = kit.Column(kit.Field("Name", name), kit.Field("Kind", sort), countField,
		kit.Field(fmt.Sprintf("Whole cost, of %d gc", band.Treasury), cost),
		kit.Field("Starting experience", xp), kit.Field("", kit.Flow(leader, large, untaught)))
	d.OnOK = func() error {
		if strings.TrimSpace(cost.Text) == "" {
			kit.Focus(cost)
			return errors.New("Type the cost, or 0 if it is free.")
		}
		var f figures
		w := sorts[sort.SelectedIndex()]
		w.Name, w.Count, w.StartingXP = cmp.Or(scoring.Tidy(name.Text), w.Sword), 1, f.amount("Starting experience", xp)
		w.Leader, w.Large = leader.Checked && leader.Visible(), large.Checked && large.Visible()
		w.NoExperience = untaught.Checked
		if countField.Visible() {
			w.Count = f.amount("How many", count)
		}
		return p.enterRead(&f, "hired "+w.Name, rules.Recruit{Warrior: w, Cost: f.amount("The cost", cost)})
	}
	p.show(d)
}

// pickMember offers members by name, starting on one of them if it is named.
func pickMember(members []rules.Member, chosen string) *kit.Select {
	who := kit.NewSelect(nil, nil)
	who.Offer(kit.Labels(members, func(m rules.Member) string { return fmt.Sprintf("%s (%s)", m.Name, m.Role()) }),
		max(slices.IndexFunc(members, func(m rules.Member) bool { return m.Name == chosen }), 0))
	return who
}

func (p *page) askLoss(died bool, chosen string) {
	members := p.warband.Roster
	if i := slices.IndexFunc(members, func(m rules.Member) bool { return m.Kind == rules.Henchmen }); i >= 0 {
		chosen = cmp.Or(chosen, members[i].Name)
	}
	who, count := pickMember(members, chosen), kit.Filled("1")
	d := &kit.Dialog{Title: "Dismiss " + rules.When(p.round), OK: "Dismiss"}
	d.Body = kit.Column(kit.Field("Who", who), kit.Field("How many", count))
	if died {
		d.Title, d.OK = fmt.Sprintf("Deaths in round %d", p.round), "Record"
	}
	d.OnOK = func() error {
		var f figures
		loss := rules.Death{Warrior: members[who.SelectedIndex()].Name, Count: f.amount("How many", count)}
		if died {
			return p.enterRead(&f, "recorded a death: "+loss.Warrior, loss)
		}
		return p.enterRead(&f, "dismissed "+loss.Warrior, rules.Dismissal(loss))
	}
	p.show(d)
}

func (p *page) askAdvance(chosen string) {
	due := slices.DeleteFunc(slices.Clone(p.warband.Roster), func(m rules.Member) bool { return m.AdvancesDue() == 0 })
	who, note := pickMember(due, chosen), kit.NewEntry("+1 Strength, or a skill")
	body := kit.Column(kit.Field("Who", who), kit.Field("What it gave", note))
	p.show(&kit.Dialog{Title: "Take an advance", OK: "Take it", Body: body, OnOK: func() error {
		name := due[who.SelectedIndex()].Name
		return p.enter("an advance for "+name, rules.Advance{Warrior: name, Note: note.Text})
	}})
	kit.Focus(note)
}

func (p *page) askChange(name string) {
	m, untaught := p.member(name), kit.NewCheck(noExperience, nil)
	untaught.Checked = m.NoExperience
	leader, large := kit.NewCheck("Leader", nil), kit.NewCheck("Large", nil)
	leader.Checked, leader.Hidden = m.Leader, m.Kind != rules.Hero
	large.Checked, large.Hidden = m.Large, m.Kind == rules.HiredSword
	dice, rerolls, xp := filledWith(m.ExtraDice), filledWith(m.Rerolls), filledWith(m.XP)
	body := kit.Column(kit.Field("", kit.Row(leader, large)), kit.Field("Experience", xp),
		kit.Field("Extra exploration dice", dice), kit.Field("Exploration re-rolls", rerolls),
		kit.Field("", untaught),
		small(fmt.Sprintf("Dice and re-rolls are for skills and equipment, and count from the battle of round %d.",
			p.round+1)))
	p.show(&kit.Dialog{Title: "Change " + name + " " + rules.When(p.round), OK: "Save", Body: body, OnOK: func() error {
		var f figures
		traits := rules.Traits{
			Leader: leader.Checked, Large: large.Checked, NoExperience: untaught.Checked,
			ExtraDice: f.amount("The extra dice", dice), Rerolls: f.amount("The re-rolls", rerolls),
		}
		change := rules.Change{Warrior: name, Traits: traits, XP: f.amount("Experience", xp) - m.XP}
		if f.err == nil && change == (rules.Change{Warrior: name, Traits: m.Traits}) {
			return nil
		}
		return p.enterRead(&f, "changed "+name, change)
	}})
}

func (p *page) askHandover(hero string) {
	names := artefacts(p.warband)
	which := kit.NewSelect(names, nil)
	body := kit.Field("Artefact", which)
	p.show(&kit.Dialog{Title: "Give an artefact to " + hero, OK: "Give it", Body: body, OnOK: func() error {
		name := names[which.SelectedIndex()]
		return p.enter("gave the "+name+" to "+hero, rules.Handover{Artefact: name, Hero: hero})
	}})
}

// askTrade asks for a ledger line: gold and shards that go out when spending, and otherwise come in.
func (p *page) askTrade(spending bool) {
	w := p.warband
	note, gains := kit.NewEntry("What it is for"), kit.NewEntry("Nothing")
	gold, shards := kit.NewEntry("0"), kit.NewEntry("0")
	held := append([]string{""}, kit.Labels(w.Items, func(item rules.Item) string { return item.Name })...)
	loses := kit.NewSelect(append([]string{"Nothing"}, held[1:]...), nil)
	d, sign := &kit.Dialog{Title: "Other income " + rules.When(p.round), OK: "Record"}, 1
	if spending {
		d.Title, sign = fmt.Sprintf("Spend %s, from %d gc", rules.When(p.round), w.Treasury), -1
	}
	mapDie := dieCell(6)
	roll := kit.NewButton("Roll for me", func() { mapDie.SetFigure(1 + p.random.IntN(6)) })
	mapField := kit.Field("The Map's die", kit.Row(mapDie, roll))
	mapField.Hide()
	gains.Suggestions, gains.OnChanged = []string{rules.MapItem}, func(typed string) {
		if isMap := scoring.Key(typed) == scoring.Key(rules.MapItem); isMap != mapField.Visible() {
			kit.Reveal(isMap, mapField)
			d.Fit()
		}
	}
	d.Body = kit.Column(kit.Field("Note", note), kit.Field("Gold crowns", gold), kit.Field("Shards", shards),
		kit.Field("Item gained", gains), mapField, kit.Field("Item given up", loses))
	d.OnOK = func() error {
		var f figures
		trade := rules.Trade{
			Note: note.Text, Gold: sign * f.amount("Gold", gold), Shards: sign * f.amount("Shards", shards),
			Gains: gains.Completed(), Loses: held[loses.SelectedIndex()],
		}
		if mapField.Visible() {
			trade.MapDie, _ = mapDie.Figure()
		}
		return p.enterRead(&f, fmt.Sprintf("entered %q", scoring.Tidy(note.Text)), trade)
	}
	p.show(d)
}
