package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/say"
	"muster/scoring"
)

// scored is a slip that belongs to no event, with its result.
type scored struct {
	rules  scoring.Rules
	result *scoring.Result
	names  []string
}

func (r *run) score() *cobra.Command {
	var (
		setup     desk.Setup
		readRules func(*desk.Setup) error
		armySize  int
		cmd       *cobra.Command
	)
	cmd = command("score FILE", "Score slips and show their sums", func(args []string) error {
		setup.ArmySize = given(cmd, "army-size", &armySize)
		if err := readRules(&setup); err != nil {
			return err
		}
		slips, err := r.readSlips(args[0])
		if err != nil {
			return err
		}
		// Nothing is printed until every slip has passed, so that line N always answers slip N.
		all, err := r.scoreAll(setup, slips)
		if err != nil {
			return err
		}
		for i, s := range all {
			if i > 0 && !r.json {
				r.say("")
			}
			if err := r.answer(s, func() { r.showScore(s) }); err != nil {
				return err
			}
		}
		return nil
	})
	readRules = r.rulesFlags(cmd)
	r.gameFlag(cmd, &setup.Game, "`ID` of the game (default: the scenario's own)")
	r.systemFlag(cmd, &setup.System)
	armySizeFlag(cmd, &armySize)
	cmd.Example = `  echo '{"scenario": "push", "across": [2, 3], "home": [2, 0]}' | muster score -`
	return cmd
}

func scoreSlip(rules scoring.Rules, slip scoring.Submission) (scored, error) {
	result, err := rules.Score(slip.Slip, 0)
	if err != nil {
		return scored{}, err
	}
	names := slip.Players
	if len(names) == 0 {
		names = scoring.SeatNames(len(result.Scores))
	}
	if len(names) != len(result.Scores) {
		return scored{}, scoring.Refuse("players", "The slip has %s, and needs a name for each.",
			say.Count(len(result.Scores), "seat", "seats"))
	}
	return scored{rules, result, names}, nil
}

// MarshalJSON gives the keys that every game has, and then the game's own.
func (s scored) MarshalJSON() ([]byte, error) {
	var common struct {
		VP       []int             `json:"vp"`
		Outcome  []scoring.Outcome `json:"outcome"`
		TP       []scoring.TP      `json:"tp"`
		Explain  [][]string        `json:"explain"`
		Warnings []string          `json:"warnings,omitempty"`
	}
	common.Warnings = s.result.Warnings
	for seat, score := range s.result.Scores {
		common.VP, common.Outcome = append(common.VP, score.VP), append(common.Outcome, score.Outcome)
		common.TP = append(common.TP, s.rules.Points(s.result, seat).Total())
		common.Explain = append(common.Explain, list(s.rules.Explain(s.result, seat)))
	}
	object, err := json.Marshal(common)
	if err != nil || len(s.result.Extra) == 0 {
		return object, err
	}
	extra, err := json.Marshal(s.result.Extra)
	if err != nil {
		return nil, err
	}
	object[len(object)-1] = ','
	return append(object, extra[1:]...), nil
}

func (r *run) showScore(s scored) {
	r.say("%s: %s", s.rules.Scenario.Name, s.result.Verdict(s.names))
	for seat, name := range s.names {
		r.say("  %s", name)
		for _, line := range s.rules.Explain(s.result, seat) {
			r.say("    %s", line)
		}
	}
	for _, warning := range s.result.Warnings {
		r.say("  Warning: %s", warning)
	}
}

// scoreAll scores each slip by its scenario's rules, and warns once of any rule that points at nothing.
func (r *run) scoreAll(setup desk.Setup, slips []scoring.Submission) ([]scored, error) {
	all, known := make([]scored, len(slips)), map[string]scoring.Rules{}
	for i, slip := range slips {
		var err error
		rules, ok := known[slip.Scenario]
		if !ok {
			rules, err = r.Muster.RulesIn(setup, slip.Scenario)
			known[slip.Scenario] = rules
		}
		if !ok && err == nil {
			r.warn(desk.RulesCautions(rules)...)
		}
		if err == nil {
			all[i], err = scoreSlip(rules, slip)
		}
		if err != nil && len(slips) > 1 {
			err = fmt.Errorf("Slip %d of %d: %w", i+1, len(slips), err)
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}
