package pairing_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"muster/pairing"
)

type (
	ID    = pairing.ID
	Field = pairing.Field
	Round = pairing.Round
	Table = pairing.Table
)

const ringerID ID = 9999

// newField has players 1 to n, ranked in that order, level on points.
func newField(n int) Field {
	f := Field{TableSize: 2}
	names := strings.Fields("Ana Ben Cy Di Ed Flo Gus Hal")
	for i := range n {
		name := fmt.Sprint("P", i+1)
		if i < len(names) {
			name = names[i]
		}
		f.Entrants = append(f.Entrants, pairing.Entrant{ID: ID(i + 1), Name: name})
	}
	return f
}

func withRinger(f Field) Field {
	f.Ringer = &pairing.Entrant{ID: ringerID, Name: "Rin"}
	return f
}

func entrant(f Field, id ID) *pairing.Entrant {
	if f.Ringer != nil && id == f.Ringer.ID {
		return f.Ringer
	}
	if at := slices.IndexFunc(f.Entrants, func(p pairing.Entrant) bool { return p.ID == id }); at >= 0 {
		return &f.Entrants[at]
	}
	return nil
}

func meet(f Field, round int, a, b ID) {
	entrant(f, a).Met = append(entrant(f, a).Met, pairing.Meeting{Opponent: b, Round: round})
	entrant(f, b).Met = append(entrant(f, b).Met, pairing.Meeting{Opponent: a, Round: round})
}

func drop(f Field, ids ...ID) Field {
	f.Entrants = slices.DeleteFunc(slices.Clone(f.Entrants), func(p pairing.Entrant) bool {
		return slices.Contains(ids, p.ID)
	})
	return f
}

func arrive(f Field, ids ...ID) Field {
	f.Entrants = slices.Clone(f.Entrants)
	for _, id := range ids {
		f.Entrants = append(f.Entrants, pairing.Entrant{ID: id, Name: fmt.Sprint("Late", id)})
	}
	return f
}

// A scorer gives the points of one table's seats.
type scorer func(rng *rand.Rand, seats int) []int64

func winDrawLoss(rng *rand.Rand, seats int) []int64 {
	points := []int64{5, 1, 3, 2, 4, 1}[:seats]
	rng.Shuffle(seats, func(i, j int) { points[i], points[j] = points[j], points[i] })
	if rng.IntN(6) == 0 {
		return slices.Repeat([]int64{3}, seats)
	}
	return points
}

func widePoints(rng *rand.Rand, _ int) []int64 {
	won := 5 + rng.Int64N(21)
	return []int64{won, 5 + rng.Int64N(31-won)%21}
}

func allDrawn(_ *rand.Rand, seats int) []int64 { return slices.Repeat([]int64{3}, seats) }

// play writes a round into the records and ranks the field again, breaking ties by lot.
func play(f Field, r Round, number int, rng *rand.Rand, score scorer) {
	byID := map[ID]*pairing.Entrant{ringerID: f.Ringer}
	for i := range f.Entrants {
		byID[f.Entrants[i].ID] = &f.Entrants[i]
	}
	for _, t := range r.Tables {
		points := score(rng, len(t.Players))
		for seat, id := range t.Players {
			p := byID[id]
			p.Points, p.Tables = p.Points+60*points[seat], append(p.Tables, t.Number)
			if len(t.Players) < f.TableSize || f.TableSize == 2 && len(t.Players) == 3 {
				p.ShortTables++
			}
			for _, other := range t.Players {
				if other == id {
					continue
				}
				p.Met, p.Faced = append(p.Met, pairing.Meeting{Opponent: other, Round: number}), append(p.Faced,
					byID[other].Faction)
				if other == ringerID {
					p.Byes++
				}
			}
		}
	}
	for _, id := range r.Byes {
		byID[id].Byes++
		byID[id].Points += 300
	}
	rng.Shuffle(len(f.Entrants), func(i, j int) { f.Entrants[i], f.Entrants[j] = f.Entrants[j], f.Entrants[i] })
	slices.SortStableFunc(f.Entrants, func(a, b pairing.Entrant) int { return cmp.Compare(b.Points, a.Points) })
}

func mustPair(tb testing.TB, f Field) Round {
	tb.Helper()
	r, err := pairing.Pair(f)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// layout writes a round as "1:1,2 2:3,4 bye:5".
func layout(r Round) string {
	var parts []string
	for _, t := range r.Tables {
		parts = append(parts,
			fmt.Sprintf("%d:%s", t.Number, strings.ReplaceAll(strings.Trim(fmt.Sprint(t.Players), "[]"), " ", ",")))
	}
	for _, id := range r.Byes {
		parts = append(parts, fmt.Sprint("bye:", id))
	}
	return strings.Join(parts, " ")
}

func wantLayout(t *testing.T, r Round, want string) {
	t.Helper()
	if got := layout(r); got != want {
		t.Errorf("round is %q, want %q", got, want)
	}
}

func warns(r Round, part string) bool {
	return slices.ContainsFunc(r.Warnings, func(w string) bool { return strings.Contains(w, part) })
}

func wantWarning(t *testing.T, r Round, part string) {
	t.Helper()
	if !warns(r, part) {
		t.Errorf("no warning has %q: %q", part, r.Warnings)
	}
}

// byHand numbers the tables from 1.
func byHand(tables ...[]ID) (r Round) {
	for i, players := range tables {
		r.Tables = append(r.Tables, Table{Number: i + 1, Players: players})
	}
	return r
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }
