// Package sequel is how the desk reaches what follows a battle in a campaign, without knowing the game.
package sequel

import "muster/scoring"

// Game is a campaign in which each player has steps to go through after a battle.
type Game interface {
	// Unfinished names, for each player who has any, the steps still to do after a round.
	Unfinished(e *scoring.Event, round int) map[scoring.PlayerID][]string
	// Prompt gives a player's exploration after a round, or false when they have none.
	Prompt(e *scoring.Event, player scoring.PlayerID, round int) (Prompt, bool)
	// Respond answers the prompt. A refusal leaves the event as it was.
	Respond(e *scoring.Event, player scoring.PlayerID, round int, r Response) error
}

// Simulator is a campaign that invents a long event faster if it may remember the rounds that are over.
type Simulator interface {
	// Simulation gives the game to invent one event with, in which nothing is ever corrected.
	Simulation() scoring.Game
}

// Prompt is an exploration so far, and the question that it has come to: for D6s, an option, or else a sum of gold.
type Prompt struct {
	Story   []string
	Words   string
	Dice    int
	Options []string
	// Stamp tells this question, after this story, from any other. It is empty when the exploration is over.
	Stamp string
}

// Response answers the prompt that has its stamp.
type Response struct {
	Stamp  string `json:"stamp"`
	Dice   []int  `json:"dice,omitempty"`
	Choice string `json:"choice,omitempty"`
	Gold   int    `json:"gold,omitempty"`
}

// Reckoner is a campaign that can say what a change to the event does to all that the players carry.
type Reckoner interface {
	// Effects compares the event before and after a change, for each player whom it touches.
	Effects(before, after *scoring.Event) []Effect
}

// Effect is what a change does to one player's campaign.
type Effect struct {
	Name string `json:"name"`
	// Changes are phrases, such as "Gold: 190 becomes 100".
	Changes []string `json:"changes"`
}
