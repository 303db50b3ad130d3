package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Scale brings two open-ended totals down to a fixed range. The first rule that fits is used.
// Each score is a list of two, the greater total's first.
type Scale struct {
	// UpTo leaves totals as they are when together they are no more than this.
	UpTo  int   `toml:"up_to"`
	Equal []int `toml:"equal"`
	// None is for a loser with nothing.
	None      []int       `toml:"none"`
	Under     []ScaleStep `toml:"under"`
	Otherwise []int       `toml:"otherwise"`
}

// ScaleStep is the score when the loser has less than a fraction of the winner's total.
type ScaleStep struct {
	// Fraction is [1, 3] for a third.
	Fraction []int `toml:"fraction"`
	Score    []int `toml:"score"`
}

func (c *Scale) apply(a, b int) (int, int) {
	if a < b {
		b, a = c.apply(b, a)
		return a, b
	}
	score := c.Otherwise
	switch step := slices.IndexFunc(c.Under, func(s ScaleStep) bool { return b*s.Fraction[1] < a*s.Fraction[0] }); {
	case a+b <= c.UpTo:
		return a, b
	case a == b:
		score = c.Equal
	case b == 0:
		score = c.None
	case step >= 0:
		score = c.Under[step].Score
	}
	return score[0], score[1]
}

func (c *Scale) scores() [][]int {
	scores := [][]int{c.Equal, c.None, c.Otherwise}
	for _, step := range c.Under {
		scores = append(scores, step.Score)
	}
	return scores
}

func (c *Scale) validate() error {
	last := []int{0, 1}
	for i, step := range c.Under {
		f := step.Fraction
		if len(f) != 2 || f[0] < 1 || f[0] >= f[1] || f[1] > 100 || f[0]*last[1] <= last[0]*f[1] {
			return fmt.Errorf("scale step %d needs a fraction below 1, such as [1, 3], greater than the step before", i+1)
		}
		last = f
	}
	for _, score := range c.scores() {
		if len(score) != 2 || score[1] < 0 || score[0] < score[1] || score[0] > maxPieces {
			return fmt.Errorf("each score of the scale is a list of two figures up to %d, the greater first", maxPieces)
		}
	}
	if c.UpTo < 0 || c.UpTo > maxPieces || c.Equal[0] != c.Equal[1] {
		return fmt.Errorf("the scale's up_to runs from 0 to %d, and equal gives both players the same", maxPieces)
	}
	return nil
}

func (c *Scale) describe() string {
	score := func(s []int) string { return fmt.Sprintf("%d–%d", s[0], s[1]) }
	text := fmt.Sprintf("scaled by the first rule that fits: "+
		"together at most %d, as they are; equal, %s; the loser has none, %s", c.UpTo, score(c.Equal), score(c.None))
	for _, step := range c.Under {
		text += fmt.Sprintf("; the loser has under %d/%d of the winner's, %s",
			step.Fraction[0], step.Fraction[1], score(step.Score))
	}
	return text + "; otherwise " + score(c.Otherwise)
}

// gives reports whether one of the scale's own scores is these two figures, either way round.
func (c *Scale) gives(vp []int) bool {
	greaterFirst := []int{slices.Max(vp), slices.Min(vp)}
	return slices.ContainsFunc(c.scores(), func(score []int) bool { return slices.Equal(score, greaterFirst) })
}

func (s *Scenario) validateScale() error {
	if s.Scale == nil {
		return nil
	}
	if len(s.Parts) == 0 {
		return errors.New("Key \"scale\": there are no parts whose total it could scale.")
	}
	if err := s.Scale.validate(); err != nil {
		return fmt.Errorf("Key \"scale\": %w.", err)
	}
	return nil
}

// scaled applies the scenario's scale to the lines of a board.
// No line may take VP away, so a scaled seat has one line, which tells the whole sum.
func (s *Scenario) scaled(lines [2][]Line) [2][]Line {
	totals := [2]int{s.Rounding.Apply(sumOf(lines[0])), s.Rounding.Apply(sumOf(lines[1]))}
	if s.Scale == nil || totals[0]+totals[1] <= s.Scale.UpTo {
		return lines
	}
	first, second := s.Scale.apply(totals[0], totals[1])
	for seat, vp := range []int{first, second} {
		var steps []string
		for _, line := range lines[seat] {
			steps = append(steps, line.String())
		}
		words := fmt.Sprintf("%d against %d", totals[seat], totals[1-seat])
		if len(steps) > 0 {
			words += " (" + strings.Join(steps, "; ") + ")"
		}
		lines[seat] = []Line{{Words: words + ", scaled", Halves: Halves(2 * vp)}}
	}
	return lines
}
