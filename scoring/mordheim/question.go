package mordheim

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"muster/scoring"
)

// Aftermath is how far the sequence after one battle has come.
type Aftermath struct {
	// Report tells what the battle gave: experience, deaths and wyrdstone.
	Report []string
	// Story tells the exploration so far, and Dice are the exploration dice as they now lie.
	Story []string
	Dice  []int
	// Next is the question to answer, or nil when exploration is over. Answered counts those before it.
	Next     *Question
	Answered int
	// ForSale is the hoard at the time of the sale, and Heads the warriors after the deaths and before the hiring.
	ForSale, Heads int
	// Sold is nil until a sale is entered that fits. SaleRecord is the index of its record, fit or not, or -1.
	Sold       *Sale
	SaleRecord int
	// Chests counts the treasures carried off, and Opened those whose contents are entered.
	// ChestGold is what the house rule puts in one.
	Chests, Opened, ChestGold int

	steps   []step
	edition edition
	ticked  []Stage
	// unlisted is true when the slip does not tell the warriors' fates.
	unlisted bool
}

// Question is one step of exploration. It asks for dice, or one of its options, or else a sum of gold.
type Question struct {
	Words string
	// Dice is how many to roll, and Sides is 6, or 3 for a D3.
	Dice, Sides int
	Options     []string

	// step tells the question from others in a saved record, so it never changes.
	step     string
	mostGold int
	// unclaimed has, for each face of an artefact's die, the artefact if it is still to be found.
	unclaimed []string
}

// Answer answers a Question, in the one field that it asks for.
type Answer struct {
	Dice   []int  `json:"dice,omitempty"`
	Choice string `json:"choice,omitempty"`
	Gold   int    `json:"gold,omitempty"`
	// Halve says that the dice for a D3 are the D6s as they fell.
	Halve bool `json:"halve,omitempty"`
}

// edition is the rules under which an exploration was begun, and by which it is replayed for good.
type edition int

const (
	// firstEdition cannot decline a location, takes a wardog as an item, lets a prisoner join any group,
	// and raises Zombies that earn experience.
	firstEdition edition = iota
	latestEdition
)

// exploration is the data of a record: each question's answer, in order.
type exploration struct {
	Edition edition `json:"edition,omitempty"`
	Steps   []step  `json:"steps"`
}

type step struct {
	Step string `json:"step"`
	Answer
	// Claims is the artefact that the step took. A repeat, which was rolled again, claims none.
	Claims string `json:"claims,omitempty"`
}

// discardStep asks to drop recorded steps that a correction has made needless.
const discardStep = "discard"

// Roll rolls the question's dice.
func (q *Question) Roll(random *rand.Rand) Answer {
	dice := make([]int, q.Dice)
	for i := range dice {
		dice[i] = 1 + random.IntN(q.Sides)
	}
	return Answer{Dice: dice}
}

// Fell answers with D6s as they fell, which is how people give a D3 too.
func (q *Question) Fell(d6s []int) Answer { return Answer{Dice: d6s, Halve: q.Sides == 3} }

func (q *Question) check(a Answer) error {
	switch {
	case len(a.Dice) != q.Dice:
		return fmt.Errorf("This step takes %s, not %d.", scoring.Count(q.Dice, "die", "dice"), len(a.Dice))
	case q.Options != nil && !slices.Contains(q.Options, a.Choice):
		return fmt.Errorf("%q is not among the choices: %s.", a.Choice, strings.Join(q.Options, "; "))
	case q.Options == nil && a.Choice != "":
		return errors.New("This step has no choice to make.")
	case a.Gold < 0 || a.Gold > q.mostGold:
		return fmt.Errorf("The warband can pay from 0 to %d gc, not %d.", q.mostGold, a.Gold)
	case a.Halve && q.Sides != 3:
		return errors.New("This step has no D3 to halve a die for.")
	case a.Halve:
		return checkDice(a.Dice, 6)
	}
	return checkDice(a.Dice, q.Sides)
}

func (q *Question) claim(a Answer) string {
	if q.unclaimed == nil {
		return ""
	}
	return q.unclaimed[a.Dice[0]-1]
}

// search runs one exploration against its recorded steps. At the first question that they do not answer it halts:
// every later question then gives false, and nothing more is yielded.
type search struct {
	*replay
	*outing
	// index is that of the exploration's record, or -1.
	index    int
	recorded []step
	// misfit says why the next recorded step no longer answers its question.
	misfit error
	// place is the location being resolved.
	place string
}

func (s *search) halted() bool { return s.Aftermath.Next != nil }

// upcoming gives the next recorded step, or the zero step.
func (s *search) upcoming() step {
	if s.Aftermath.Answered < len(s.recorded) {
		return s.recorded[s.Aftermath.Answered]
	}
	return step{}
}

func (s *search) ask(q Question) (step, bool) {
	a := s.Aftermath
	if s.halted() {
		return step{}, false
	}
	if s.place != "" {
		q.step = s.place + ": " + q.step
	}
	if a.Answered < len(s.recorded) {
		next := s.upcoming()
		if next.Step != q.step {
			s.misfit = errors.New("The steps recorded from there on were for other finds.")
		} else if s.misfit = q.check(next.Answer); s.misfit == nil {
			a.Answered++
			return next, true
		}
	}
	a.Next = &q
	return step{}, false
}

func (s *search) roll(id, words string, dice int) ([]int, bool) {
	answer, ok := s.ask(Question{step: id, Words: words, Dice: dice, Sides: 6})
	return answer.Dice, ok
}

func (s *search) d6(id, words string) (int, bool) {
	dice, ok := s.roll(id, words, 1)
	return sum(dice), ok
}

// choose gives the index of the option chosen.
func (s *search) choose(id, words string, options []string) (int, bool) {
	answer, ok := s.ask(Question{step: id, Words: words, Options: options})
	return slices.Index(options, answer.Choice), ok
}

// tell adds to the story what leaves no mark in the ledger.
func (s *search) tell(format string, args ...any) {
	s.Aftermath.Story = append(s.Aftermath.Story, fmt.Sprintf(format, args...))
}

// yielded adds a sentence to both the story and the ledger.
func (s *search) yielded(gold, shards int, format string, args ...any) {
	words := fmt.Sprintf(format, args...)
	s.tell("%s", words)
	if s.place != "" {
		words = s.place + ": " + words
	}
	s.post(strings.TrimSuffix(words, "."), gold, shards)
}

func faces(dice []int) string {
	words := make([]string, len(dice))
	for i, die := range dice {
		words[i] = strconv.Itoa(die)
	}
	return strings.Join(words, ", ")
}
