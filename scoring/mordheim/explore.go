package mordheim

import (
	"fmt"
	"slices"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// explore runs the exploration after a battle, as far as its record, at an index or -1, answers.
func (r *replay) explore(o *outing, index int) {
	s := &search{replay: r, outing: o, index: index}
	r.Aftermath.edition = latestEdition
	if index >= 0 {
		var record exploration
		record, s.misfit = readData[exploration](r.event.Records[index].Data)
		s.recorded, r.Aftermath.edition = record.Steps, record.Edition
	}
	s.run()
	a := r.Aftermath
	a.steps = s.recorded[:a.Answered]
	if a.Answered == 0 {
		a.edition = latestEdition
	}
	if needless := len(s.recorded) - a.Answered; needless > 0 && !s.halted() {
		words := fmt.Sprintf("After a correction, %s no longer needed.",
			scoring.Count(needless, "recorded step is", "recorded steps are"))
		a.Next = &Question{step: discardStep, Words: words, Options: []string{"Discard"}}
	}
	switch {
	case a.Next == nil:
	case s.misfit != nil:
		r.task(-1, "Redo the exploration from step %d, as what was recorded no longer fits. %v", a.Answered+1, s.misfit)
	case index < 0:
		r.Tasks = append(r.Tasks, Task{Round: r.round, Words: "Explore. " + a.Next.Words, Record: -1, Routine: true})
	default:
		r.Tasks = append(r.Tasks, Task{Round: r.round, Words: "Finish exploring. " + a.Next.Words, Record: -1, Routine: true})
	}
}

func (s *search) run() {
	if s.gatherDice() {
		find, place := readDice(s.Aftermath.Dice)
		s.yielded(0, find.Shards, "Explored with %s: a total of %d gives %s.",
			faces(s.Aftermath.Dice), find.Total, shards(find.Shards))
		if s.place = place.Name; s.place == "" {
			s.tell("No dice match, so there is no location.")
		} else {
			s.tell("%d dice show %d: %s.", place.Matching, place.Face, place.Name)
		}
		if s.takes(place) {
			s.resolve(place.Yields, "")
		}
		s.place = ""
	}
	for _, name := range s.favours {
		s.settleFavour(name)
	}
}

// allowance is a number of dice or re-rolls, with where they come from.
type allowance struct {
	count   int
	sources []string
}

func (a *allowance) add(count int, source string) {
	if count > 0 {
		a.count, a.sources = a.count+count, append(a.sources, fmt.Sprintf("%d for %s", count, source))
	}
}

func (s *search) due() (dice allowance, rerolls int, straggler bool) {
	var heroes []string
	for _, name := range s.named(Hero) {
		if slices.Contains(s.searchers, name) {
			heroes = append(heroes, name)
		}
	}
	dice.add(len(heroes), say.Plural(len(heroes), "the Hero who was", "the Heroes who were")+" not out of action")
	if s.won {
		dice.add(1, "the win")
	}
	for _, m := range s.Roster {
		if slices.Contains(s.searchers, m.Name) {
			dice.add(m.ExtraDice, m.Name+"'s skills or equipment")
			rerolls += m.Rerolls
		}
	}
	for _, item := range s.Items {
		if item.Artefact && slices.Contains(heroes, item.Bearer) {
			a, _ := findArtefact(item.Name)
			dice.add(a.ExtraDice, "the "+a.Name)
		}
	}
	for _, e := range s.effects {
		rerolls, straggler = rerolls+e.rerolls, straggler || e.straggler
	}
	if straggler = straggler && dice.count > 0; straggler {
		dice.add(1, "the Straggler")
	}
	return dice, rerolls, straggler
}

// gatherDice takes the dice from the first roll to the six that are kept. It reports whether there are any to read.
func (s *search) gatherDice() bool {
	due, rerolls, straggler := s.due()
	if due.count == 0 {
		s.yielded(0, 0, "No Hero is fit to explore, so there are no dice and no shards.")
		return false
	}
	// What was for this exploration is spent even while it is unfinished, so that a later round cannot use it too.
	s.expire(afterExploring)
	why := strings.Join(due.sources, ", ")
	dice, ok := s.roll("dice", fmt.Sprintf("Roll %s: %s.", scoring.Count(due.count, "die", "dice"), why), due.count)
	if !ok {
		return false
	}
	s.Aftermath.Dice = slices.Clone(dice)
	s.tell("Rolled %s (%s).", faces(dice), why)
	if straggler {
		s.discard("straggler", "For the Straggler's extra die, discard one.")
	}
	s.reroll(rerolls)
	s.moveDie()
	for len(s.Aftermath.Dice) > keptDice && !s.halted() {
		s.discard("keep six", fmt.Sprintf("A warband keeps six dice, so %d must go.", len(s.Aftermath.Dice)-keptDice))
	}
	return !s.halted()
}

// showing lists the different faces, in order.
func showing(dice []int) []int { return slices.Compact(slices.Sorted(slices.Values(dice))) }

func offer(format string, faces []int) []string {
	options := make([]string, len(faces))
	for i, face := range faces {
		options[i] = fmt.Sprintf(format, face)
	}
	return options
}

func without(dice []int, face int) []int {
	i := slices.Index(dice, face)
	return slices.Delete(dice, i, i+1)
}

func (s *search) discard(id, words string) {
	shown := showing(s.Aftermath.Dice)
	if i, ok := s.choose(id, words, offer("Discard a %d", shown)); ok {
		s.Aftermath.Dice = without(s.Aftermath.Dice, shown[i])
		s.tell("Discarded a %d.", shown[i])
	}
}

const keepDice = "Keep the dice"

// reroll offers each re-roll in turn. No die is re-rolled twice.
func (s *search) reroll(left int) {
	dice := s.Aftermath.Dice
	for fresh := slices.Clone(dice); left > 0 && len(fresh) > 0; left-- {
		shown := showing(fresh)
		words := fmt.Sprintf("The warband has %s left.", scoring.Count(left, "re-roll", "re-rolls"))
		i, ok := s.choose("re-roll", words, append(offer("Re-roll a %d", shown), keepDice))
		if !ok || i == len(shown) {
			return
		}
		die, ok := s.d6("re-rolled", fmt.Sprintf("Roll the %d again.", shown[i]))
		if !ok {
			return
		}
		dice[slices.Index(dice, shown[i])], fresh = die, without(fresh, shown[i])
		s.tell("Re-rolled a %d to a %d.", shown[i], die)
	}
}

func (s *search) moveDie() {
	ranger := slices.IndexFunc(s.Roster, func(m Member) bool {
		sword, _ := findHiredSword(m.Sword)
		return sword.MovesDie
	})
	if ranger < 0 {
		return
	}
	dice := s.Aftermath.Dice
	var options []string
	var moves [][2]int
	for _, from := range showing(dice) {
		for _, to := range []int{from - 1, from + 1} {
			if to >= 1 && to <= 6 {
				options, moves = append(options, fmt.Sprintf("Turn a %d to a %d", from, to)), append(moves, [2]int{from, to})
			}
		}
	}
	i, ok := s.choose("ranger", "The Elf Ranger may move one die up or down by 1.", append(options, keepDice))
	if ok && i < len(moves) {
		dice[slices.Index(dice, moves[i][0])] = moves[i][1]
		s.tell("The Elf Ranger turned a %d to a %d.", moves[i][0], moves[i][1])
	}
}

func (s *search) settleFavour(name string) {
	m := s.member(name)
	if m == nil {
		return
	}
	m.favour = false
	i, ok := s.choose("favour", "The free battle of "+name+" is over.",
		[]string{"He leaves", "He stays, for his usual upkeep"})
	switch {
	case !ok:
	case i == 0:
		s.remove(m, 1, "Left "+When(s.round), false)
		s.yielded(0, 0, "%s has returned the favour, and leaves.", name)
	default:
		s.yielded(0, 0, "%s stays on, for his usual upkeep.", name)
	}
}
