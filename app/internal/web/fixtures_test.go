package web

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"muster/app/internal/desk"
	"muster/internal/games"
	"muster/scoring"
)

// sure gives a value that the test cannot go on without. Its panic fails the test, and shows the line.
func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// venue is an event file that is being served on loopback. Its clock moves only when it is told to.
type venue struct {
	testing.TB
	*desk.Desk
	server *Server
	passed atomic.Int64
}

func venueOf(t testing.TB, create func(m desk.Muster, path string) (*scoring.Event, error)) *venue {
	v, start := &venue{TB: t}, time.Now()
	m := desk.Muster{Games: games.All(), Now: func() time.Time { return start.Add(time.Duration(v.passed.Load())) }}
	path := filepath.Join(t.TempDir(), "Cup"+desk.Extension)
	sure(create(m, path))
	v.Desk = sure(m.Open(path))
	v.server = sure(Listen(v.Desk, Options{Address: "127.0.0.1:0"}))
	t.Cleanup(func() {
		v.ok(v.server.Close())
		v.ok(v.Close())
	})
	return v
}

// newVenue has round 1 of Loot in play: Ana and Ben at table 1, Cy and Di at table 2, and Eve with the bye.
func newVenue(t testing.TB) *venue {
	v := venueOf(t, func(m desk.Muster, path string) (*scoring.Event, error) {
		return m.Create(path, desk.Setup{Scenarios: []string{"loot", "invade", "raze"}, Rounds: new(3), Seed: new(int64(7))})
	})
	for _, name := range []string{"Ana", "Ben", "Cy", "Di", "Eve"} {
		v.do(desk.AddPlayer(scoring.Details{Name: name, Email: name + "@planted.example"}, false))
	}
	v.publish("Ana Ben, Cy Di, Eve")
	sure(v.Cards())
	return v
}

// simulated has invented players, and the round after those played is published.
func simulated(t testing.TB, setup desk.Setup, players, played int) *venue {
	setup.Seed, setup.Rounds = new(int64(7)), new(5)
	v := venueOf(t, func(m desk.Muster, path string) (*scoring.Event, error) {
		return m.Simulate(path, desk.Simulation{Setup: setup, Players: players, Played: played})
	})
	v.do(desk.PairNext())
	sure(v.Cards())
	return v
}

// serveAgain stops serving, and starts again on another port.
func (v *venue) serveAgain(l limits, hosts ...string) {
	v.ok(v.server.Close())
	v.server = sure(listen(v.Desk, Options{Address: "127.0.0.1:0", Hosts: hosts}, l))
}

func (v *venue) ok(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
}

func (v *venue) equal(got, want any) {
	v.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		v.Fatalf("(-want +got)\n%s", diff)
	}
}

func (v *venue) do(a desk.Action) {
	v.Helper()
	_, err := v.Do(a)
	v.ok(err)
}

func (v *venue) wait(d time.Duration) { v.passed.Add(int64(d)) }

func (v *venue) now() *desk.Snapshot { return sure(v.Snapshot()) }

func (v *venue) file() string { return string(sure(os.ReadFile(v.Path))) }

func (v *venue) id(name string) scoring.PlayerID { return sure(desk.Finder(v.now().Event)(name))[0] }

// publish takes tables written as "Ana Ben, Cy".
func (v *venue) publish(tables string) {
	v.Helper()
	var ids [][]scoring.PlayerID
	for table := range strings.SplitSeq(tables, ",") {
		ids = append(ids, sure(desk.Finder(v.now().Event)(strings.Fields(table)...)))
	}
	v.do(desk.PublishFrom(func(e *scoring.Event) (desk.Draft, error) { return desk.ByHand(e, ids) }))
}

// record enters a slip of Loot at the desk.
func (v *venue) record(table, first, second int) {
	v.Helper()
	v.do(lootAtDesk(table, first, second))
}

func lootAtDesk(table, first, second int) desk.Action {
	facts := scoring.Facts{"loot": fmt.Appendf(nil, "[%d,%d]", first, second)}
	slip := scoring.Slip{Facts: facts, Kills: []int{900, 450}}
	return desk.Record([]scoring.Submission{{Round: 1, Table: table, Slip: slip}}, "Corrected")
}

// loot gives what the desk has recorded for table 1 of round 1.
func (v *venue) loot() string {
	if result := v.now().Rounds[0].Tables[0].Result; result != nil {
		return string(result.Slip.Facts["loot"])
	}
	return ""
}

// claims puts all that waits into words.
func (v *venue) claims() string {
	var words []string
	for _, c := range v.now().SlipClaims() {
		words = append(words, c.Standing(v.now().Names(c.Players)))
	}
	return strings.Join(words, "; ")
}

func (v *venue) holder(name string) desk.Holder {
	for _, h := range append(v.now().Cards(), v.now().Helpers()...) {
		if h.Name == name {
			return h
		}
	}
	panic("nobody is called " + name)
}

func (v *venue) card(name string) string { return v.holder(name).Link("") }

// slip opens the slip of round 1, table 1 on someone's phone.
func (v *venue) slip(name string) *reply {
	v.Helper()
	return v.get(v.card(name) + "/r/1/t/1").is(200)
}

// filled is that slip, ready to be sent.
func (v *venue) filled(name string, first, second int) *webForm {
	v.Helper()
	return v.slip(name).form("#slip").set("loot.1", fmt.Sprint(first)).set("loot.2", fmt.Sprint(second)).
		set("kills.1", "900").set("kills.2", "450")
}

// with adds what the page has no control for.
func (f *webForm) with(query string) *webForm {
	for name, values := range sure(url.ParseQuery(query)) {
		f.values[name] = values
	}
	return f
}
