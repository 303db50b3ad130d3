package pairing_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"muster/pairing"
)

// A scene is a kind of large event, some rounds in.
type scene struct {
	name     string
	extra    int // players beyond the round number
	played   int
	score    scorer
	factions int
	club     func(rng *rand.Rand, rank, n int) string
}

func manyClubs(rng *rand.Rand, _, n int) string { return fmt.Sprint("Club ", rng.IntN(n/8)) }

func oneClub(percent int) func(*rand.Rand, int, int) string {
	return func(rng *rand.Rand, _, _ int) string {
		if rng.IntN(100) < percent {
			return "Huge"
		}
		return ""
	}
}

func inBlocks(size int) func(*rand.Rand, int, int) string {
	return func(_ *rand.Rand, rank, _ int) string { return fmt.Sprint(rank / size) }
}

var scenes = []scene{
	{name: "win-draw-loss", played: 4, score: winDrawLoss},
	{name: "wide-points", played: 4, score: widePoints},
	{name: "all-drawn", played: 4, score: allDrawn},
	{name: "odd", extra: -1, played: 4, score: winDrawLoss},
	{name: "factions", played: 4, score: winDrawLoss, factions: 20},
	{name: "eight-factions", played: 4, score: winDrawLoss, factions: 8},
	{name: "few-factions", played: 4, score: winDrawLoss, factions: 4},
	{name: "round-1-clubs", club: manyClubs},
	{name: "round-1-club-of-a-third", club: oneClub(33)},
	{name: "round-1-club-of-half", club: oneClub(50)},
	{name: "round-1-club-of-most", club: oneClub(80)},
	{name: "round-1-club-of-all", club: oneClub(100)},
	{name: "round-1-two-clubs", club: func(rng *rand.Rand, _, _ int) string { return pick(rng, "North", "South") }},
	{name: "round-1-club-on-top", club: func(_ *rand.Rand, rank, n int) string { return fmt.Sprint(rank < n/2) }},
	{name: "round-1-clubs-in-blocks", club: inBlocks(30)},
	{name: "round-1-clubs-in-long-blocks", club: inBlocks(600)},
	{name: "round-1-clubs-in-broken-blocks", club: func(rng *rand.Rand, rank, _ int) string {
		return fmt.Sprint((rank + rng.IntN(60)) / 60)
	}},
	{name: "round-3-club-of-half", played: 2, score: winDrawLoss, club: oneClub(50)},
	{name: "round-2-club-of-half", played: 1, score: winDrawLoss, club: oneClub(48)},
	{name: "round-3-club-of-most", played: 2, score: widePoints, club: oneClub(70)},
}

func (s scene) field(tb testing.TB, n, tableSize int) Field {
	rng := rand.New(rand.NewPCG(7, 7))
	f := newField(n + s.extra)
	f.TableSize, f.AvoidClubs, f.AvoidFactions = tableSize, s.club != nil, s.factions > 0
	for i := range f.Entrants {
		if s.club != nil {
			f.Entrants[i].Club = s.club(rng, i, n)
		}
		if s.factions > 0 {
			f.Entrants[i].Faction = fmt.Sprint("Faction ", rng.IntN(s.factions))
		}
	}
	for round := 1; round <= s.played; round++ {
		play(f, mustPair(tb, f), round, rng, s.score)
	}
	return f
}

func benchmarkPair(b *testing.B, f Field) {
	b.ReportAllocs()
	for b.Loop() {
		mustPair(b, f)
	}
}

func BenchmarkPair(b *testing.B) {
	for _, n := range []int{1024, 2048, pairing.MaxEntrants} {
		for _, s := range scenes {
			b.Run(fmt.Sprintf("%d/%s", n, s.name), func(b *testing.B) { benchmarkPair(b, s.field(b, n, 2)) })
		}
	}
}

func BenchmarkSeat(b *testing.B) {
	for _, n := range []int{16, 255, 256, pairing.MaxEntrants} {
		for _, size := range []int{3, 4, 6} {
			b.Run(fmt.Sprintf("%d/tables-of-%d", n, size), func(b *testing.B) {
				f := scene{played: 2, score: winDrawLoss, club: manyClubs}.field(b, n, size)
				f.RoundsAfter = 2
				benchmarkPair(b, f)
			})
		}
	}
}

func BenchmarkReview(b *testing.B) {
	for _, n := range []int{16, 2048} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			f := scenes[0].field(b, n, 2)
			f.RoundsAfter = 10
			r := mustPair(b, f)
			for b.Loop() {
				pairing.Review(f, r)
			}
		})
	}
}

func BenchmarkRepair(b *testing.B) {
	f := scenes[0].field(b, 2048, 2)
	r := mustPair(b, f)
	f = drop(f, 5, 500, 1500)
	for b.Loop() {
		if _, err := pairing.Repair(f, r, nil); err != nil {
			b.Fatal(err)
		}
	}
}
