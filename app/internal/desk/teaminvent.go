package desk

import (
	"math/rand/v2"
	"strings"

	"muster/internal/format/teams"
	"muster/scoring"
)

// Invented names of teams: 46 of each make more than the 2,048 of the largest event.
var (
	teamWords = strings.Fields(
		`Amber Ashen Azure Barrow Black Bramble Brass Cinder Cobalt Copper Crimson Dusk Ember Fen Flint Frost Gilded
		Granite Harbour Heath Highland Hollow Iron Ivory Jade Lantern Marsh Midnight Moor Northern Oaken Onyx Pewter
		River Russet Salt Scarlet Silver Slate Southern Storm Thorn Thunder Valley Western Winter`)
	teamBeasts = strings.Fields(
		`Adders Badgers Bears Boars Bulls Cranes Crows Drakes Eagles Elks Falcons Ferrets Foxes Giants Griffins Hares
		Hawks Herons Hornets Hounds Jackals Kites Lions Lynxes Magpies Martens Moths Ospreys Otters Owls Pikes Rams
		Ravens Rooks Serpents Shrikes Stags Stoats Swifts Tigers Vipers Voles Wasps Wolves Wrens Wyverns`)
)

// inventTeams puts the players in teams, each with a captain and of one club. Those left over are reserves.
func inventTeams(e *scoring.Event, random *rand.Rand) error {
	size := e.Settings.Teams.Size
	count := len(e.Players) / size
	if count < 2 {
		return refuse(OutOfRange, "Two teams of %d need %d players, not %d.", size, 2*size, len(e.Players))
	}
	words, beasts := random.Perm(len(teamWords)), random.Perm(len(teamBeasts))
	for i := range count {
		name := teamWords[words[i%len(words)]] + " " + teamBeasts[beasts[(i+i/len(words))%len(beasts)]]
		teams.Add(e, name).Captain = e.Players[i*size].ID
	}
	for i := range e.Players {
		team := e.Teams[i%count]
		if i < count*size {
			team = e.Teams[i/size]
		}
		e.Players[i].Club = e.Player(team.Captain).Club
		e.Squads = append(e.Squads, scoring.SquadPlace{Player: e.Players[i].ID, Team: team.ID})
	}
	return nil
}
