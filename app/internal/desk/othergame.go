package desk

import "muster/scoring"

// SetGame describes the game of an event of another game: its name, its figures, its army size and its factions.
func SetGame(game *scoring.GameDefinition) Action {
	return changeRules(func(e *scoring.Event) (string, error) {
		return "Set the game to " + game.Name, e.SetGame(game)
	}).backedUp("before a change of rules")
}
