package mordheim

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed scenarios/*.toml systems/*.toml tables/*.toml
var builtIn embed.FS

// tables are the game's data. They are part of the program and its tests read them, so a fault is a panic,
// as with scoring.MustLoad.
var tables = sync.OnceValue(func() *data {
	d := new(data)
	for _, name := range []string{"income", "warbands", "artefacts", "locations"} {
		meta, err := toml.DecodeFS(builtIn, "tables/"+name+".toml", d)
		if err == nil && len(meta.Undecoded()) > 0 {
			err = fmt.Errorf("unknown keys %v", meta.Undecoded())
		}
		if err != nil {
			panic(fmt.Errorf("built-in %s.toml: %w", name, err))
		}
	}
	return d
})

type data struct {
	ShardsFrom       []int `toml:"shards_from"`
	WarriorsFrom     []int `toml:"warriors_from"`
	Prices           [][]int
	Maps             []struct{ Next, Always int }
	HeroAdvances     []int        `toml:"hero_advances"`
	HenchmanAdvances []int        `toml:"henchman_advances"`
	WarriorRating    int          `toml:"warrior_rating"`
	LargeRating      int          `toml:"large_rating"`
	HiredSwords      []hiredSword `toml:"hired_swords"`
	Families         []family
	Artefacts        []artefact `toml:"artefact"`
	Locations        []location `toml:"location"`
}

type hiredSword struct {
	Name     string
	Rating   int
	MovesDie bool `toml:"moves_die"`
}

type artefact struct {
	Name, Effect string
	ExtraDice    int `toml:"extra_dice"`
}

type location struct {
	Name           string
	Matching, Face int
	// May, for a location that can be passed by, words the taking of it for each family, or for "any". Decline is
	// the other choice.
	May     map[Family]string
	Decline string
	Yields  []yield
}

// yield is one thing that a location gives. Its keys take effect in the order below.
type yield struct {
	// For and NotFor limit the yield by family, and On to a D6 of that or more.
	For    []Family
	NotFor []Family `toml:"not_for"`
	On     int
	// Hero is a question that picks the Hero whom the rest concerns. Leader picks the leader.
	Hero   string
	Leader bool

	Gold            amount
	AlsoOnOne       []yield `toml:"also_on_one"`
	InsteadOnDouble []yield `toml:"instead_on_double"`
	Shards          amount
	// Gems are worth this much, and may be sold or kept.
	Gems amount
	// Experience goes to the Hero picked, or else is shared among the Heroes.
	Experience amount
	Zombies    amount
	Item       string
	Count      amount
	// Lasting and NextBattle are effects in words, with {hero} for the Hero picked. WhileHeld ties one to an item.
	Lasting    string
	WhileHeld  string `toml:"while_held"`
	NextBattle string `toml:"next_battle"`
	// Special names a yield with a rule of its own.
	Special string

	// Test is Toughness, on a D6 for the Hero picked, or Leadership, on 2D6 for the leader.
	Test       string
	Pass, Fail []yield
	// Table is rolled on with a D6.
	Table []struct {
		UpTo   int `toml:"up_to"`
		Yields []yield
	}
	// Ask is the question that Choose answers.
	Ask    string
	Choose []struct {
		Label  string
		Yields []yield
	}
}

// amount is a figure such as 20, D3, D6+1 or 2D6x5. The zero amount is none.
type amount struct {
	text                     string
	dice, sides, times, plus int
}

var amountPattern = regexp.MustCompile(`^(?:([1-9]?)D([36])(?:x(\d+))?\+?)?(\d*)$`)

func (a *amount) UnmarshalText(text []byte) error {
	parts := amountPattern.FindStringSubmatch(string(text))
	if parts == nil {
		return fmt.Errorf("%q is not an amount such as 20, D6+1 or 2D6x5", text)
	}
	*a = amount{text: strings.ReplaceAll(string(text), "x", "×"), times: 1}
	if parts[2] != "" {
		a.dice = 1
	}
	for i, figure := range []*int{&a.dice, &a.sides, &a.times, &a.plus} {
		if digits := parts[i+1]; digits != "" {
			var err error
			if *figure, err = strconv.Atoi(digits); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a amount) given() bool { return a.text != "" }

func (a amount) of(dice []int) int { return sum(dice)*a.times + a.plus }

func sum(figures []int) (total int) {
	for _, figure := range figures {
		total += figure
	}
	return total
}

// reached counts the rising thresholds that a figure has reached.
func reached(thresholds []int, figure int) int {
	count, _ := slices.BinarySearch(thresholds, figure+1)
	return count
}

func findHiredSword(name string) (hiredSword, bool) {
	for _, sword := range tables().HiredSwords {
		if sword.Name == name {
			return sword, true
		}
	}
	return hiredSword{}, false
}

func findArtefact(name string) (artefact, bool) {
	for _, a := range tables().Artefacts {
		if sameName(a.Name, name) {
			return a, true
		}
	}
	return artefact{}, false
}

// HiredSwords lists the types of Hired Sword.
func HiredSwords() []string {
	var names []string
	for _, sword := range tables().HiredSwords {
		names = append(names, sword.Name)
	}
	return names
}
