package mordheim

import (
	"fmt"
	"slices"
	"strings"

	"muster/scoring"
)

// StartingGold is the treasury of a new warband, in gold crowns.
const StartingGold = 500

// Warband is a player's warband at one point of the event.
type Warband struct {
	Founding
	// Treasury is in gold crowns, and Hoard in shards of wyrdstone.
	Treasury, Hoard int
	// Roster has those who serve, and Former the dead and the dismissed.
	Roster, Former []Member
	Items          []Item
	// Ledger has all that has happened, in order.
	Ledger []Line
	// Tasks are what is still to be done, or to be redone after a correction.
	Tasks []Task
	// Aftermath is nil unless the warband fought in the round that it was asked for.
	Aftermath *Aftermath

	effects []effect
}

// Warrior is a Hero, a Henchman group or a Hired Sword, as recruited.
type Warrior struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Count is the size of a Henchman group, and 1 for anyone else.
	Count int `json:"count"`
	// Sword is one of HiredSwords, for a Hired Sword.
	Sword string `json:"sword,omitempty"`
	// StartingXP earns no advance.
	StartingXP int `json:"starting_xp,omitempty"`
	Traits
}

// Traits are what can change about a warrior besides experience.
type Traits struct {
	Leader bool `json:"leader,omitempty"`
	Large  bool `json:"large,omitempty"`
	// NoExperience marks those who never earn any, such as Zombies and beasts.
	NoExperience bool `json:"no_experience,omitempty"`
	// ExtraDice and Rerolls are for exploration, from skills or equipment.
	// They count unless the warrior went out of action.
	ExtraDice int `json:"extra_dice,omitempty"`
	Rerolls   int `json:"rerolls,omitempty"`
}

// Member is a warrior with his career.
type Member struct {
	Warrior
	// XP includes the starting experience.
	XP int
	// Advances are those taken, each as it was noted.
	Advances []string
	// Equipment is all that he carries.
	Equipment string
	// injuries are the lasting ones, each as it was noted.
	injuries []string
	// MissesGame is true while he must sit out the next battle.
	MissesGame bool
	// Fate says how a former member left.
	Fate string

	// oldNames are those that he had before he was renamed.
	oldNames []string
	// passedOver counts the advances of a Hero's scale that a promoted Henchman does not get.
	passedOver int
	// hired counts the heads hired since the last battle, whom a sale leaves out.
	hired int
	// favour is true for a Hired Sword whose next battle is free.
	favour bool
	// paid is true once a Hired Sword has had his upkeep since the last battle, and upkeep is what he last had.
	paid   bool
	upkeep int
}

// Item is something that the warband holds.
type Item struct {
	Name  string
	Count int
	// Artefact is true for one of the six that exist once in an event. Only they have a Bearer.
	Artefact bool
	Bearer   string
}

// Line is one line of a warband's ledger.
type Line struct {
	// Round is the round after which it happened, or 0 for before the first.
	Round int
	Words string
	// Gold and Shards are the changes, and Treasury and Hoard what they left.
	Gold, Shards, Treasury, Hoard int
	// Record is the index in the event's records by which to Strike it, or -1 when it follows from a slip or from dice.
	Record int
}

// Task is something still to be done for a warband.
type Task struct {
	Round int
	Words string
	// Record is the index of a record that no longer fits and can be struck, or -1.
	Record int
	// Routine is true for an exploration that is only waiting its turn, with nothing amiss.
	Routine bool
}

type expiry int

const (
	never expiry = iota
	afterBattle
	afterExploring
	// afterZealots is the next game against Sisters of Sigmar or Witch Hunters.
	afterZealots
)

// effect is something that carries into later rounds. It ends with the Hero or the item that it is tied to.
type effect struct {
	// words may have {hero} for the name of the Hero.
	words      string
	until      expiry
	hero, item string
	rerolls    int
	straggler  bool
	entrance   bool
}

func (e effect) sentence() string { return strings.ReplaceAll(e.words, "{hero}", e.hero) }

// Skills puts into words the help that a warrior gives in exploring, and whether he earns no experience.
func (t Traits) Skills() []string {
	var words []string
	if t.NoExperience {
		words = append(words, "no experience")
	}
	if t.ExtraDice > 0 {
		words = append(words, scoring.Count(t.ExtraDice, "extra die", "extra dice"))
	}
	if t.Rerolls > 0 {
		words = append(words, scoring.Count(t.Rerolls, "re-roll", "re-rolls"))
	}
	return words
}

// Rating gives the member's share of the warband's rating.
func (m Member) Rating() int {
	base := tables().WarriorRating
	if sword, hired := findHiredSword(m.Sword); hired {
		base = sword.Rating
	} else if m.Large {
		base = tables().LargeRating
	}
	return (base + m.XP) * m.Count
}

// AdvancesDue counts the advances earned and not yet taken.
func (m Member) AdvancesDue() int { return max(m.advancesEarned()-m.passedOver-len(m.Advances), 0) }

func (m Member) advancesEarned() int {
	at := tables().HenchmanAdvances
	if m.Kind == Hero {
		at = tables().HeroAdvances
	}
	return reached(at, m.XP) - reached(at, m.StartingXP)
}

// Role gives the member's kind in words, such as "Hero, leader" or "4 Henchmen".
func (m Member) Role() string {
	role := m.Kind.Label()
	switch {
	case m.Leader:
		role += ", leader"
	case m.Kind == Henchmen:
		role = scoring.Count(m.Count, "Henchman", "Henchmen")
	case m.Kind == HiredSword:
		role = m.Sword + ", hired"
	}
	if m.Large {
		role += ", large"
	}
	return role
}

// String gives the item with its number or its bearer.
func (i Item) String() string {
	switch {
	case i.Bearer != "":
		return i.Name + " (" + i.Bearer + ")"
	case i.Count > 1:
		return fmt.Sprintf("%s × %d", i.Name, i.Count)
	}
	return i.Name
}

// Rating gives the warband's rating.
func (w *Warband) Rating() (rating int) {
	for _, m := range w.Roster {
		rating += m.Rating()
	}
	return rating
}

// Heads counts the warriors, Hired Swords left out.
func (w *Warband) Heads() (heads int) {
	for _, m := range w.Roster {
		if m.Kind != HiredSword {
			heads += m.Count
		}
	}
	return heads
}

// AdvancesDue counts the advances that the whole roster has still to take.
func (w *Warband) AdvancesDue() (due int) {
	for _, m := range w.Roster {
		due += m.AdvancesDue()
	}
	return due
}

// Crowns says what the warband's gold crowns stand for, or is empty when they are plain gold.
func (w *Warband) Crowns() string { return w.ExploresAs().row().Crowns }

// Effects puts into sentences all that carries into later rounds.
func (w *Warband) Effects() []string {
	var sentences []string
	for _, m := range w.Roster {
		if m.MissesGame {
			sentences = append(sentences, m.Name+" misses the next game.")
		}
		if m.favour {
			sentences = append(sentences, m.Name+" serves free for one battle.")
		}
	}
	for _, e := range w.effects {
		sentences = append(sentences, e.sentence())
	}
	for _, item := range w.Items {
		if a, found := findArtefact(item.Name); found {
			sentences = append(sentences, fmt.Sprintf("%s: %s.", item, a.Effect))
		}
	}
	return sentences
}

// Fighters gives those who take the field in the next battle, as a slip lists them if all come through unharmed.
func (w *Warband) Fighters() []Fighter {
	var fighters []Fighter
	for _, m := range w.Roster {
		if !m.MissesGame {
			fighters = append(fighters, Fighter{Name: m.Name, Kind: m.Kind, Leader: m.Leader, Survived: true})
		}
	}
	return fighters
}

// member finds someone on the roster, or gives nil. The pointer holds until the roster next changes.
func (w *Warband) member(name string) *Member {
	if i := slices.IndexFunc(w.Roster, func(m Member) bool { return sameName(m.Name, name) }); i >= 0 {
		return &w.Roster[i]
	}
	return nil
}

func (w *Warband) named(kind Kind) []string {
	var names []string
	for _, m := range w.Roster {
		if m.Kind == kind {
			names = append(names, m.Name)
		}
	}
	return names
}

// freeName gives a name that nobody on the roster has.
func (w *Warband) freeName(name string) string {
	free := name
	for n := 2; w.member(free) != nil; n++ {
		free = fmt.Sprintf("%s %d", name, n)
	}
	return free
}

// enrol keeps the roster in the order Heroes, Henchmen, Hired Swords.
func (w *Warband) enrol(m Member) {
	order := []Kind{Hero, Henchmen, HiredSword}
	w.Roster = append(w.Roster, m)
	slices.SortStableFunc(w.Roster, func(a, b Member) int {
		return slices.Index(order, a.Kind) - slices.Index(order, b.Kind)
	})
}

// remove takes heads off the roster, and gives those taken. An artefact is lost with a bearer who dies.
func (w *Warband) remove(m *Member, count int, fate string, died bool) Member {
	gone := *m
	gone.Count, gone.Fate = count, fate
	w.Former = append(w.Former, gone)
	m.Count, m.hired = m.Count-count, max(m.hired-count, 0)
	if m.Count > 0 {
		return gone
	}
	w.Roster = slices.DeleteFunc(w.Roster, func(other Member) bool { return other.Name == gone.Name })
	w.effects = slices.DeleteFunc(w.effects, func(e effect) bool { return e.hero == gone.Name })
	w.Items = slices.DeleteFunc(w.Items, func(i Item) bool { return died && i.Bearer == gone.Name })
	for i := range w.Items {
		if w.Items[i].Bearer == gone.Name {
			w.Items[i].Bearer = ""
		}
	}
	return gone
}

func (w *Warband) item(name string) *Item {
	if i := slices.IndexFunc(w.Items, func(item Item) bool { return sameName(item.Name, name) }); i >= 0 {
		return &w.Items[i]
	}
	return nil
}

func (w *Warband) gain(name string, count int) {
	if held := w.item(name); held != nil {
		held.Count += count
		return
	}
	w.Items = append(w.Items, Item{Name: name, Count: count})
}

func (w *Warband) giveUp(held *Item) {
	name := held.Name
	held.Count--
	if held.Count == 0 {
		w.Items = slices.DeleteFunc(w.Items, func(i Item) bool { return i.Name == name })
		w.effects = slices.DeleteFunc(w.effects, func(e effect) bool { return e.item == name })
	}
}

func (w *Warband) expire(when expiry) {
	w.effects = slices.DeleteFunc(w.effects, func(e effect) bool { return e.until == when })
}

// MapItem is the name of the item that needs a die when it is got.
const MapItem = "Mordheim Map"

// gainMap takes a Mordheim Map and the D6 rolled for it, and says what it gives.
func (w *Warband) gainMap(die int) string {
	w.gain(MapItem, 1)
	var e effect
	switch worth := tables().Maps[die-1]; {
	case worth.Always > 0:
		e = effect{item: MapItem, rerolls: worth.Always, words: " in every exploration."}
	case worth.Next > 0:
		e = effect{item: MapItem, rerolls: worth.Next, until: afterExploring, words: " in the next exploration."}
	default:
		return "The Mordheim Map gives no re-roll."
	}
	e.words = "A Mordheim Map gives " + scoring.Count(e.rerolls, "re-roll", "re-rolls") + e.words
	w.effects = append(w.effects, e)
	return e.words
}
