package desk

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"muster/scoring"
	"muster/scoring/catacombs"
	"muster/scoring/mordheim"
	"muster/scoring/ritual"
)

var muster = Muster{
	Games: []scoring.Game{scoring.KingsOfWar(), mordheim.Game(), catacombs.Game(), ritual.Game()}, Now: time.Now,
}

// sure gives a value that the test cannot go on without. Its panic fails the test, and shows the line.
func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errOf[T any](_ T, err error) error { return err }

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// day is an event file on a desk.
type day struct {
	testing.TB
	*Desk
}

func openDay(t testing.TB, path string) *day {
	d := &day{t, sure(muster.Open(path))}
	t.Cleanup(func() { d.ok(d.Close()) })
	return d
}

func eventPath(t testing.TB) string { return filepath.Join(t.TempDir(), "Cup"+Extension) }

// newDay starts five rounds of Push. The players' ids count from 1.
func newDay(t testing.TB, names string) *day {
	path := eventPath(t)
	sure(muster.Create(path, Setup{Scenarios: []string{"push"}, Seed: new(int64(7))}))
	d := openDay(t, path)
	d.do(action(func(e *scoring.Event) (string, error) {
		for name := range strings.FieldsSeq(names) {
			addPlayer(e, scoring.Player{Details: scoring.Details{Name: name}, Status: scoring.Active})
		}
		return "Added the players", nil
	}))
	return d
}

func simulated(t testing.TB, game string, players, played int) *day {
	path := eventPath(t)
	sure(muster.Simulate(path,
		Simulation{Setup: Setup{Game: game, Seed: new(int64(7)), Rounds: new(5)}, Players: players, Played: played}))
	return openDay(t, path)
}

func (d *day) ok(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *day) fails(err error, words string) {
	d.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		d.Fatalf("got the error %v, want one with %q", err, words)
	}
}

func (d *day) equal(got, want any) {
	d.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		d.Fatalf("(-want +got)\n%s", diff)
	}
}

func (d *day) restart() {
	d.ok(d.Close())
	d.Desk = sure(d.Open(d.Path))
}

func (d *day) now() *Snapshot { return sure(d.Snapshot()) }

func (d *day) bytes() string { return string(sure(os.ReadFile(d.Path))) }

func (d *day) do(a Action) string {
	d.Helper()
	words, err := d.Do(a)
	d.ok(err)
	return words
}

// refuses also holds the refusal to leaving the file as it was.
func (d *day) refuses(a Action, words string) {
	d.Helper()
	before := d.bytes()
	d.fails(errOf(d.Do(a)), words)
	if d.bytes() != before {
		d.Fatal("the refusal changed the file")
	}
}

func (d *day) id(name string) scoring.PlayerID { return sure(Finder(d.now().Event)(name))[0] }

// byHand publishes tables written as "Ana Ben, Cy".
func (d *day) byHand(tables string) {
	d.Helper()
	d.do(d.handMade(tables))
}

func (d *day) handMade(tables string) Action {
	var ids [][]scoring.PlayerID
	for table := range strings.SplitSeq(tables, ",") {
		ids = append(ids, sure(Finder(d.now().Event)(strings.Fields(table)...)))
	}
	return PublishFrom(func(e *scoring.Event) (Draft, error) { return ByHand(e, ids) })
}

func slips(text, reason string) Action { return Record(sure(scoring.ReadSlips([]byte(text))), reason) }

func invented(e *scoring.Event, round int, t scoring.Table, random *rand.Rand) scoring.Submission {
	return scoring.Submission{Round: round, Table: t.Number, Slip: e.Game.Invent(e, e.Rules(round), t.Players, random)}
}

// play invents every result that is missing.
func (d *day) play(seed int) {
	d.Helper()
	d.do(missingResults(d.now().Event, seeded(seed)))
}

func missingResults(e *scoring.Event, random *rand.Rand) Action {
	var all []scoring.Submission
	for _, round := range e.Rounds {
		for _, t := range round.Tables {
			if t.Result == nil {
				all = append(all, invented(e, round.Number, t, random))
			}
		}
	}
	return Record(all, "")
}

func (d *day) latest() scoring.Round { return d.now().Rounds[len(d.now().Rounds)-1] }

// meetings writes a round as "Ana Ben, Cy", in alphabetical order.
func (d *day) meetings(round scoring.Round) string {
	var tables []string
	for _, t := range round.Tables {
		tables = append(tables, strings.Join(slices.Sorted(slices.Values(d.now().Names(t.Players))), " "))
	}
	slices.Sort(tables)
	return strings.Join(tables, ", ")
}

func (d *day) standing(name string) scoring.Standing {
	all := d.now().Latest()
	return all[slices.IndexFunc(all, func(s scoring.Standing) bool { return s.Player.Name == name })]
}

func (d *day) warns(round scoring.Round, words string) {
	d.Helper()
	if !strings.Contains(strings.Join(round.Warnings, "\n"), words) {
		d.Fatalf("no warning has %q: %q", words, round.Warnings)
	}
}

var asStored = cmp.Options{
	cmpopts.EquateEmpty(),
	cmp.Comparer(func(a, b scoring.Game) bool { return a.Profile() == b.Profile() }),
	cmp.Comparer((*scoring.Result).Same),
	cmp.Comparer(sameDefinition[*scoring.System]),
	cmp.Comparer(sameDefinition[*scoring.Scenario]),
}

func sameDefinition[T definition](a, b T) bool {
	return reflect.DeepEqual(a, b) || sure(a.TOML()) == sure(b.TOML())
}

func (d *day) sameEvent(when string, got, want *scoring.Event) {
	d.Helper()
	if !reflect.DeepEqual(want, got) && !cmp.Equal(want, got, asStored) {
		d.Fatalf("%s the event differs (-want +got)\n%s", when, cmp.Diff(want, got, asStored))
	}
}

// stored reads a file afresh.
func stored(path string) *scoring.Event {
	d := sure(muster.View(path))
	return sure(sure(d.Snapshot()).Event, d.Close())
}
