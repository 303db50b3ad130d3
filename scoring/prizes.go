package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// PrizeKind says how a prize is decided.
type PrizeKind string

// The kinds of prize. Those that begin with Team go to a team.
const (
	PodiumPrize     PrizeKind = "podium"
	GeneralPrize    PrizeKind = "general"
	PaintPrize      PrizeKind = "paint"
	SportsPrize     PrizeKind = "sports"
	KillsPrize      PrizeKind = "kills"
	FactionPrize    PrizeKind = "factions"
	SpoonPrize      PrizeKind = "spoon"
	VPPrize         PrizeKind = "vp"
	OverallPrize    PrizeKind = "overall"
	ChosenPrize     PrizeKind = "chosen"
	TeamPodiumPrize PrizeKind = "team-podium"
	TeamKillsPrize  PrizeKind = "team-kills"
	TeamSpoonPrize  PrizeKind = "team-spoon"
	TeamChosenPrize PrizeKind = "team-chosen"
)

// Prize is a line of the organiser's list of awards.
type Prize struct {
	Kind PrizeKind `json:"kind"`
	// Title is empty for one of the usual awards.
	Title string `json:"title,omitempty"`
	Off   bool   `json:"off,omitempty"`
	// Player or Team is the winner of a prize that is given by choice, and 0 until one is chosen.
	Player PlayerID `json:"player,omitempty"`
	Team   TeamID   `json:"team,omitempty"`
}

func usualPrizes() []Prize {
	return []Prize{
		{Kind: TeamPodiumPrize}, {Kind: PodiumPrize}, {Kind: GeneralPrize}, {Kind: PaintPrize}, {Kind: SportsPrize},
		{Kind: KillsPrize}, {Kind: TeamKillsPrize}, {Kind: FactionPrize}, {Kind: SpoonPrize}, {Kind: TeamSpoonPrize},
	}
}

// ForTeams reports whether the prize goes to a team.
func (k PrizeKind) ForTeams() bool { return strings.HasPrefix(string(k), "team-") }

// PrizeList gives a copy of the organiser's list, or else the usual one, the greatest first.
func (e *Event) PrizeList() []Prize {
	if len(e.Prizes) == 0 {
		return usualPrizes()
	}
	return slices.Clone(e.Prizes)
}

// PrizeTitle names a line of the list.
func (e *Event) PrizeTitle(p Prize) string {
	if p.Title != "" {
		return p.Title
	}
	return e.Game.Profile().Say(map[PrizeKind]string{
		PodiumPrize: "The podium", GeneralPrize: "Best general", PaintPrize: "Best painted", SportsPrize: "Most sporting",
		KillsPrize: "Most kills", FactionPrize: "Best of each faction", SpoonPrize: "Wooden spoon",
		TeamPodiumPrize: "The teams' podium", TeamKillsPrize: "Most kills by a team", TeamSpoonPrize: "Teams' wooden spoon",
	}[p.Kind])
}

func (e *Event) validatePrizes() error {
	own, titles := []PrizeKind{VPPrize, OverallPrize, ChosenPrize, TeamChosenPrize}, map[string]bool{}
	for _, p := range e.Prizes {
		title := e.PrizeTitle(p)
		switch {
		case !slices.Contains(own, p.Kind) && !slices.Contains(usualPrizes(), Prize{Kind: p.Kind}):
			return fmt.Errorf("There is no kind of award %q.", p.Kind)
		case strings.TrimSpace(title) == "":
			return errors.New("An award needs a name.")
		case titles[Key(title)]:
			return fmt.Errorf("There is already an award called %s.", title)
		}
		titles[Key(title)] = true
	}
	return nil
}
