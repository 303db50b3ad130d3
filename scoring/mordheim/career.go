package mordheim

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"muster/scoring"
)

// The kinds of record in a warrior's career. Saved events hold them, so they never change.
const (
	injuryKind    = "injury"
	outfitKind    = "outfit"
	renamingKind  = "renaming"
	promotionKind = "promotion"
)

// longestNote is in characters.
const longestNote = 300

// Injury notes a lasting injury, keeps a warrior out of the next battle, or both.
type Injury struct {
	Warrior    string `json:"warrior"`
	Note       string `json:"note,omitempty"`
	MissesGame bool   `json:"misses_game,omitempty"`
}

// Outfit says all that a warrior now carries. Each Henchman of a group carries the same.
type Outfit struct {
	Warrior   string `json:"warrior"`
	Equipment string `json:"equipment"`
}

// Renaming gives a warrior or a group a new name. Slips and entries with the old one still count for them.
type Renaming struct {
	Warrior string `json:"warrior"`
	Name    string `json:"name"`
}

// Promotion makes one Henchman of a group a Hero, under a name of his own. He keeps the group's experience, equipment
// and advances, taken or due, and earns further ones as a Hero.
type Promotion struct {
	Group string `json:"group"`
	Name  string `json:"name"`
}

func (Injury) kind() string    { return injuryKind }
func (Outfit) kind() string    { return outfitKind }
func (Renaming) kind() string  { return renamingKind }
func (Promotion) kind() string { return promotionKind }

func (e Injury) title() string    { return "the injury to " + e.Warrior }
func (e Outfit) title() string    { return "the equipment of " + e.Warrior }
func (e Renaming) title() string  { return "the renaming of " + e.Warrior }
func (e Promotion) title() string { return "the promotion of " + e.Name }

func checkNote(what, note string) error {
	if n := utf8.RuneCountInString(note); n > longestNote {
		return fmt.Errorf("%s has at most %d characters, not %d.", what, longestNote, n)
	}
	return nil
}

func (e Injury) apply(r *replay) error {
	note := scoring.Tidy(e.Note)
	m, err := r.serving(e.Warrior)
	if err := errors.Join(err, checkNote("A note of an injury", note)); err != nil {
		return err
	}
	var words []string
	if note != "" {
		m.injuries, words = append(slices.Clip(m.injuries), note), append(words, note)
	}
	if e.MissesGame {
		m.MissesGame, words = true, append(words, "misses the next game")
	}
	if words == nil {
		return errors.New("Note the injury, or say that the warrior misses the next game.")
	}
	r.post(fmt.Sprintf("Injury to %s: %s", m.Name, strings.Join(words, "; ")), 0, 0)
	return nil
}

func (e Outfit) apply(r *replay) error {
	equipment := scoring.Tidy(e.Equipment)
	m, err := r.serving(e.Warrior)
	if err := errors.Join(err, checkNote("A list of equipment", equipment)); err != nil {
		return err
	}
	m.Equipment = equipment
	if equipment == "" {
		equipment = "nothing"
	}
	r.post(fmt.Sprintf("Equipped %s: %s", m.Name, equipment), 0, 0)
	return nil
}

// checkFree refuses a name that is unfit, or is that of anyone but its would-be owner, who may be nil.
func (w *Warband) checkFree(name string, owner *Member) error {
	if other := w.member(name); other != nil && other != owner {
		return fmt.Errorf("There is already a warrior called %s.", other.Name)
	}
	return checkName("A warrior", name)
}

func (e Renaming) apply(r *replay) error {
	name := scoring.Tidy(e.Name)
	m, err := r.serving(e.Warrior)
	if err != nil {
		return err
	}
	if err := r.checkFree(name, m); err != nil {
		return err
	}
	old := m.Name
	m.Name, m.oldNames = name, append(slices.Clip(m.oldNames), old)
	for i := range r.Items {
		if r.Items[i].Bearer == old {
			r.Items[i].Bearer = name
		}
	}
	for i, tied := range r.effects {
		if tied.hero == old {
			r.effects[i].hero = name
		}
	}
	r.post(fmt.Sprintf("Renamed %s to %s", old, name), 0, 0)
	return nil
}

// answering finds whom a slip or an entry means by a name: its owner, one who used to have it, or one who takes it
// later in the round, since deaths count first whenever they were entered. It gives nil for nobody.
func (r *replay) answering(name string) *Member {
	if m := r.member(name); m != nil {
		return m
	}
	for i, m := range r.Roster {
		if slices.ContainsFunc(m.oldNames, func(old string) bool { return sameName(old, name) }) {
			return &r.Roster[i]
		}
	}
	for _, i := range slices.Backward(r.records[r.player]) {
		if record := r.event.Records[i]; i < r.record && record.Round == r.round && record.Kind == renamingKind {
			// A damaged renaming is a task of its own.
			if e, err := readData[Renaming](record.Data); err == nil && sameName(e.Name, name) {
				name = e.Warrior
			}
		}
	}
	return r.member(name)
}

func (e Promotion) apply(r *replay) error {
	name := scoring.Tidy(e.Name)
	group, err := r.serving(e.Group)
	if err != nil {
		return err
	}
	if err := r.checkPromotion(group, name); err != nil {
		return err
	}
	from, hero := group.Name, *group
	hero.Name, hero.Kind, hero.Count, hero.oldNames = name, Hero, 1, nil
	hero.Advances = slices.Clip(hero.Advances)
	hero.passedOver = hero.advancesEarned() - len(hero.Advances) - group.AdvancesDue()
	group.Count--
	// He is one of the old hands, if the group has any.
	hero.hired = max(group.hired-group.Count, 0)
	group.hired -= hero.hired
	r.Roster = slices.DeleteFunc(r.Roster, func(m Member) bool { return m.Count == 0 })
	r.enrol(hero)
	r.post(fmt.Sprintf("Promoted %s, of %s, to Hero", name, from), 0, 0)
	return nil
}

func (w *Warband) checkPromotion(group *Member, name string) error {
	switch {
	case group.Kind != Henchmen:
		return fmt.Errorf("Only a Henchman is promoted, and %s is a %s.", group.Name, group.Kind.Label())
	case group.NoExperience:
		return fmt.Errorf("%s earn no experience, so none of them can become a Hero.", group.Name)
	case group.Count == 1:
		return w.checkFree(name, group)
	case len(w.Roster) >= maxWarriors:
		return fmt.Errorf("A warband lists at most %d warriors and groups.", maxWarriors)
	}
	return w.checkFree(name, nil)
}

// Notes puts into words all that is known of a member besides figures and equipment.
func (m Member) Notes() []string {
	var notes []string
	if m.MissesGame {
		notes = append(notes, "Misses the next game")
	}
	return slices.Concat(notes, m.injuries, m.Skills(), m.Advances)
}
