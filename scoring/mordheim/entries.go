package mordheim

import (
	"errors"
	"fmt"
	"slices"

	"muster/scoring"
)

// Entry is something that Enter writes into a warband's records.
type Entry interface {
	kind() string
	// apply changes the warband, or says why the entry does not fit it.
	apply(r *replay) error
	// title names the entry in a task.
	title() string
}

// The kinds of record. Saved events hold them, so they never change.
const (
	foundingKind    = "founding"
	recruitKind     = "recruit"
	deathKind       = "death"
	dismissalKind   = "dismissal"
	changeKind      = "change"
	advanceKind     = "advance"
	tradeKind       = "trade"
	handoverKind    = "handover"
	saleKind        = "sale"
	explorationKind = "exploration"
)

// Founding starts a warband, before the first round whenever it is entered. A second one replaces the first.
type Founding struct {
	Name string `json:"name"`
	Type string `json:"type"`
	// Gold is the starting treasury, usually StartingGold.
	Gold int `json:"gold"`
	// Family is the one that locations pay by. When it is empty, the name of the type tells.
	Family Family `json:"family,omitempty"`
}

// Recruit hires a warrior. Henchmen with the name of a group on the roster join it, and share its experience.
type Recruit struct {
	Warrior
	Cost int `json:"cost,omitempty"`
}

// Death is one that the slip does not show, such as part of a group. It counts before the round's exploration and sale.
type Death struct {
	Warrior string `json:"warrior"`
	Count   int    `json:"count"`
}

// Dismissal sends warriors away.
type Dismissal Death

// Change gives a warrior new traits, and any experience that no slip shows.
type Change struct {
	Warrior string `json:"warrior"`
	Traits
	XP int `json:"xp,omitempty"`
}

// Advance takes one advance that is due.
type Advance struct {
	Warrior string `json:"warrior"`
	Note    string `json:"note"`
}

// Trade is spending or other income. Gold and Shards are negative for what goes out.
type Trade struct {
	Note   string `json:"note"`
	Gold   int    `json:"gold,omitempty"`
	Shards int    `json:"shards,omitempty"`
	// Gains and Loses each name one item.
	Gains string `json:"gains,omitempty"`
	Loses string `json:"loses,omitempty"`
	// MapDie is the D6 rolled for a Mordheim Map that the trade brings, or 0.
	MapDie int `json:"map_die,omitempty"`
}

// Handover gives an artefact to another Hero.
type Handover struct {
	Artefact string `json:"artefact"`
	Hero     string `json:"hero"`
}

// Sale sells shards after a battle. There is one for each battle, so a second replaces the first.
// With 0 they are hoarded.
type Sale struct {
	Shards int `json:"shards"`
}

func (Founding) kind() string  { return foundingKind }
func (Recruit) kind() string   { return recruitKind }
func (Death) kind() string     { return deathKind }
func (Dismissal) kind() string { return dismissalKind }
func (Change) kind() string    { return changeKind }
func (Advance) kind() string   { return advanceKind }
func (Trade) kind() string     { return tradeKind }
func (Handover) kind() string  { return handoverKind }
func (Sale) kind() string      { return saleKind }

func (Founding) title() string    { return "the founding of the warband" }
func (e Recruit) title() string   { return "the hiring of " + e.Name }
func (e Death) title() string     { return "the death of " + e.Warrior }
func (e Dismissal) title() string { return "the dismissal of " + e.Warrior }
func (e Change) title() string    { return "the change to " + e.Warrior }
func (e Advance) title() string   { return "the advance of " + e.Warrior }
func (e Trade) title() string     { return fmt.Sprintf("the ledger line %q", e.Note) }
func (e Handover) title() string  { return "the handing over of the " + e.Artefact }
func (e Sale) title() string      { return "the sale of " + shards(e.Shards) }

func shards(n int) string { return scoring.Count(n, "shard", "shards") }

func within(what string, figure, least, most int) error {
	if figure < least || figure > most {
		return fmt.Errorf("%s must be from %d to %d, not %d.", what, least, most, figure)
	}
	return nil
}

func (e Founding) apply(r *replay) error {
	e.Name, e.Type = scoring.Tidy(e.Name), scoring.Tidy(e.Type)
	if e.Type == "" {
		return errors.New("A warband needs a type, as locations yield by it.")
	}
	if err := errors.Join(
		checkName("A warband", e.Name),
		e.Family.check(),
		within("The starting gold", e.Gold, 0, scoring.MaxFigure),
	); err != nil {
		return err
	}
	r.Founding = e
	r.post(fmt.Sprintf("Founded %s (%s)", e.Name, e.Type), e.Gold, 0)
	return nil
}

func (t Traits) check() error {
	return errors.Join(
		within("Extra exploration dice", t.ExtraDice, 0, keptDice),
		within("Re-rolls", t.Rerolls, 0, keptDice),
	)
}

func (w Warrior) check() error {
	_, known := findHiredSword(w.Sword)
	switch err := checkWarrior(w.Name, w.Kind, w.Leader); {
	case err != nil:
		return err
	case w.Kind != Henchmen && w.Count != 1:
		return fmt.Errorf("Only Henchmen come in groups, so there is one %s.", w.Name)
	case w.Kind == HiredSword && !known:
		return fmt.Errorf("Say which Hired Sword %s is.", w.Name)
	case w.Kind != HiredSword && w.Sword != "":
		return fmt.Errorf("%s is not a Hired Sword, and so cannot be a %s.", w.Name, w.Sword)
	}
	return errors.Join(
		within("The size of a group", w.Count, 1, maxWarriors),
		within("Starting experience", w.StartingXP, 0, 1000),
		w.Traits.check(),
	)
}

func (e Recruit) apply(r *replay) error {
	e.Name = scoring.Tidy(e.Name)
	if err := errors.Join(e.check(), within("The cost", e.Cost, 0, scoring.MaxFigure)); err != nil {
		return err
	}
	m := Member{Warrior: e.Warrior, XP: e.StartingXP, hired: e.Count}
	switch group := r.member(e.Name); {
	case group != nil && (group.Kind != Henchmen || e.Kind != Henchmen):
		return fmt.Errorf("There is already a warrior called %s.", group.Name)
	case group != nil:
		group.Count, group.hired = group.Count+e.Count, group.hired+e.Count
	case len(r.Roster) >= maxWarriors:
		return fmt.Errorf("A warband lists at most %d warriors and groups.", maxWarriors)
	default:
		r.enrol(m)
		if e.Leader {
			r.appoint(e.Name)
		}
	}
	// A recruit whom a correction leaves unpaid stays on the roster, so that the later slips that name him still fit.
	if err := r.afford(-e.Cost, 0); err != nil {
		return err
	}
	r.post(fmt.Sprintf("Hired %s (%s)", e.Name, m.Role()), -e.Cost, 0)
	return nil
}

func (e Death) apply(r *replay) error {
	if r.round == 0 {
		return errors.New("Nobody dies before the first battle. Dismiss the warrior instead.")
	}
	return r.leave(e, "Died", during(r.round), true)
}

func (e Dismissal) apply(r *replay) error {
	return r.leave(Death(e), "Dismissed", When(r.round), false)
}

func (r *replay) leave(e Death, how, when string, died bool) error {
	m, err := r.serving(e.Warrior)
	if err != nil {
		return err
	}
	if err := within("The number who leave "+m.Name, e.Count, 1, m.Count); err != nil {
		return err
	}
	gone := r.remove(m, e.Count, how+" "+when, died)
	words := fmt.Sprintf("%s: %s (%s)", how, gone.Name, gone.Role())
	r.post(words, 0, 0)
	if died && r.Aftermath != nil {
		r.Aftermath.Report = append(r.Aftermath.Report, words)
	}
	return nil
}

func (e Change) apply(r *replay) error {
	m, err := r.serving(e.Warrior)
	if err != nil {
		return err
	}
	if err := errors.Join(
		checkWarrior(m.Name, m.Kind, e.Leader),
		e.check(),
		within("The change in experience", e.XP, m.StartingXP-m.XP, 1000),
	); err != nil {
		return err
	}
	m.Traits, m.XP = e.Traits, m.XP+e.XP
	if e.Leader {
		r.appoint(m.Name)
	}
	now := append([]string{m.Role()}, m.Skills()...)
	if e.XP != 0 {
		now = append(now, fmt.Sprintf("%+d experience", e.XP))
	}
	r.post(fmt.Sprintf("Changed %s: %s", m.Name, scoring.List(now)), 0, 0)
	return nil
}

func (e Advance) apply(r *replay) error {
	note := scoring.Tidy(e.Note)
	m, err := r.serving(e.Warrior)
	switch {
	case err != nil:
		return err
	case m.AdvancesDue() == 0:
		return fmt.Errorf("No advance is due to %s, at %d experience.", m.Name, m.XP)
	case note == "":
		return errors.New("Note what the advance gave, such as +1 Strength.")
	}
	m.Advances = append(m.Advances, note)
	r.post(fmt.Sprintf("Advance for %s: %s", m.Name, note), 0, 0)
	return nil
}

func (e Trade) apply(r *replay) error {
	words, gains := scoring.Tidy(e.Note), scoring.Tidy(e.Gains)
	_, isArtefact := findArtefact(gains)
	isMap := sameName(gains, MapItem)
	lost := r.item(e.Loses)
	switch {
	case words == "":
		return errors.New("A ledger line needs a note.")
	case isArtefact:
		return errors.New("An artefact exists once in an event, and can only be found by exploring.")
	case isMap && e.MapDie == 0:
		return errors.New("Roll a D6 for the Mordheim Map, to see what it gives.")
	case e.Loses != "" && lost == nil:
		return fmt.Errorf("The warband has no %s.", e.Loses)
	}
	const most = scoring.MaxFigure
	if err := errors.Join(
		within("Gold", e.Gold, -most, most),
		within("Shards", e.Shards, -most, most),
		within("The Map's die", e.MapDie, 0, 6),
	); err != nil {
		return err
	}
	if err := r.afford(e.Gold, e.Shards); err != nil {
		return err
	}
	if lost != nil {
		words += "; gave up " + lost.Name
		r.giveUp(lost)
	}
	if gains != "" && !isMap {
		words += "; gained " + gains
		r.gain(gains, 1)
	}
	if e.MapDie != 0 {
		words += fmt.Sprintf("; rolled %d. %s", e.MapDie, r.gainMap(e.MapDie))
	}
	r.post(words, e.Gold, e.Shards)
	return nil
}

func (e Handover) apply(r *replay) error {
	held := r.item(e.Artefact)
	switch {
	case held == nil || !held.Artefact:
		return fmt.Errorf("The warband has no artefact called %s.", e.Artefact)
	case !slices.Contains(r.named(Hero), e.Hero):
		return fmt.Errorf("The warband has no Hero called %s.", e.Hero)
	}
	held.Bearer = e.Hero
	r.post(fmt.Sprintf("%s now bears the %s", e.Hero, held.Name), 0, 0)
	return nil
}

func (e Sale) apply(r *replay) error {
	a := r.Aftermath
	if a == nil {
		return fmt.Errorf("Shards are sold after a battle, and the warband has fought none %s.", during(r.round))
	}
	if a.Sold != nil {
		return errors.New("Shards are sold once after each battle.")
	}
	a.ForSale, a.Heads = r.Hoard, r.headsBeforeHiring()
	if err := r.afford(0, -e.Shards); err != nil {
		return err
	}
	gold, err := Sell(e.Shards, a.Heads)
	switch {
	case e.Shards == 0:
		r.post("Sold no shards", 0, 0)
	case err != nil:
		return err
	default:
		r.post(fmt.Sprintf("Sold %s, with %s to keep",
			shards(e.Shards), scoring.Count(a.Heads, "warrior", "warriors")), gold, -e.Shards)
	}
	a.Sold = &e
	return nil
}
