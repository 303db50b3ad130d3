package desk

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"muster/db"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/internal/sequel"
	"muster/scoring"
)

// Invented names: 64 of each make the 4,096 of the largest event.
var (
	firstNames = strings.Fields(
		`Ada Alba Amir Anouk Arlo Bea Bram Cal Cleo Dara Dev Edie Elio Esme Ewan Faye Finn Gil Greta Hana Hugo Idris
		Ines Ivo Jas Joel Juno Kai Kira Lars Lena Leon Mae Marek Mina Nia Nils Noor Odile Omar Orla Otto Pia Priya
		Quinn Rafa Rhys Rosa Runa Sami Sana Seb Suki Tam Tess Theo Uma Vera Vik Wren Xavi Yara Yusuf Zoë`)
	lastNames = strings.Fields(
		`Abbot Adeyemi Alder Ashgrove Barrow Beck Blythe Brandt Calder Castellan Corvin Crane Dale Dunmore Eastley
		Ellery Fairlie Fenwick Flint Garnet Gower Hale Harrow Holt Ibarra Ingram Jessop Kade Kestrel Kovač Lark
		Lindqvist Lowe Marsh Mercer Moreau Nakano Nash Oakes Okafor Pike Prior Quill Rahim Redfern Rook Sable Sandhu
		Shaw Stroud Tarn Thorne Ulrich Underhill Vale Varga Wick Wilder Winter Wyatt Yardley Yates Zamora Zeller`)
	clubNames = strings.Fields(`Anvil Lantern Harbour Bramble Kestrel Millstone Foxglove Tollgate`)
)

// Simulation describes an event of invented players.
type Simulation struct {
	Setup
	Players int
	// Played is how many rounds have all their results.
	Played int
	// Cut follows those rounds if it has a Top. It is played until only its final is left to pair.
	Cut scoring.Cut
}

// Simulate writes an event of invented players. The same seed gives the same event.
func (m Muster) Simulate(path string, s Simulation) (*scoring.Event, error) {
	if s.Players < 2 || s.Players > scoring.MaxPlayers {
		return nil, refuse(OutOfRange, "An event takes 2 to %d players, not %d.", scoring.MaxPlayers, s.Players)
	}
	if s.Played < 0 || s.Played >= scoring.MaxRounds {
		return nil, refuse(OutOfRange, "The rounds played must be from 0 to %d, not %d.", scoring.MaxRounds-1, s.Played)
	}
	if s.Rounds == nil {
		s.Rounds = new(s.Played + 1)
	}
	s.Name = cmp.Or(say.Tidy(s.Name), "Simulated event")
	e, err := m.Plan(s.Setup)
	if err != nil {
		return nil, err
	}
	if err := s.invent(e); err != nil {
		return nil, err
	}
	return e, db.Create(path, e, "Created "+e.Settings.Name+" with invented players", m.Now())
}

// invent fills an empty event with its field, its rounds and any cut.
func (s Simulation) invent(e *scoring.Event) (err error) {
	random := rand.New(rand.NewPCG(uint64(e.Settings.Seed), 0))
	inventPlayers(e, s.Players, random)
	if e.Settings.Doubles {
		inventPairs(e)
	}
	if teams.On(e) {
		err = inventTeams(e, random)
	}
	game := e.Game
	if simulator, remembers := game.(sequel.Simulator); remembers {
		game = simulator.Simulation()
	}
	for round := 0; round <= s.Played && err == nil; round++ {
		if round > 0 {
			err = inventRound(e, game, random)
		}
		if campaign, ok := game.(scoring.Campaign); ok && err == nil {
			var records []scoring.Record
			records, err = campaign.InventRecords(e, random)
			e.Records = append(e.Records, records...)
		}
	}
	if err == nil && s.Cut != (scoring.Cut{}) {
		err = inventCut(e, s.Cut, random)
	}
	return err
}

func inventPlayers(e *scoring.Event, n int, random *rand.Rand) {
	factions := e.Game.Profile().Factions
	factions = factions[:min(len(factions), max(n/2, 1))]
	first, last := random.Perm(len(firstNames)), random.Perm(len(lastNames))
	for i := range n {
		p := scoring.Player{ID: scoring.PlayerID(i + 1), Status: scoring.Active}
		p.Name = firstNames[first[i%len(first)]] + " " + lastNames[last[(i+i/len(first))%len(last)]]
		if club := random.IntN(n/4 + 1); club < n/5 {
			p.Club = clubNames[club%len(clubNames)] + " Club"
			if club >= len(clubNames) {
				p.Club += fmt.Sprint(" ", club/len(clubNames)+1)
			}
		}
		if len(factions) > 0 {
			p.Faction = factions[random.IntN(len(factions))]
		}
		e.Players = append(e.Players, p)
	}
}

func inventRound(e *scoring.Event, game scoring.Game, random *rand.Rand) error {
	if _, err := PairNext().admitted(e); err != nil {
		return err
	}
	round := &e.Rounds[len(e.Rounds)-1]
	for i, table := range round.Tables {
		if table.IsBye() {
			continue
		}
		result, err := e.Score(round.Number, table, game.Invent(e, e.Rules(round.Number), table.Players, random))
		if err != nil {
			return err
		}
		round.Tables[i].Result = result
	}
	return nil
}
