package sketch

import (
	"fmt"
	"strings"

	"muster/scoring"
)

// scale is a scale that can be switched off without losing its figures.
type scale struct {
	on bool
	scoring.Scale
	level int
}

func scaleOf(c *scoring.Scale) scale {
	if c != nil {
		return scale{on: true, Scale: *c, level: c.Equal[0]}
	}
	return scale{level: 3, Scale: scoring.Scale{UpTo: 7, None: []int{7, 0}, Otherwise: []int{4, 3}}}
}

func (c *scale) built() *scoring.Scale {
	if !c.on {
		return nil
	}
	built := c.Scale
	built.Equal = []int{c.level, c.level}
	return &built
}

func (c *scale) bindings(label string) []binding {
	steps := Field{Key: "under", Control: Paragraphs, Label: "Score when the loser has under a share of the winner's",
		Hint: "One to a line, such as 1/3: 6-1"}
	return []binding{
		flag("scaled", label, &c.on),
		whole("up-to", "Totals stand when their sum is at most", &c.UpTo, 0, mostPieces).when(c.on),
		whole("equal", "Each scores, when they are equal", &c.level, 0, mostPieces).when(c.on),
		score("none", "Score when the loser has none", &c.None).when(c.on),
		bind(steps, &c.Under, formatSteps, parseSteps).when(c.on),
		score("otherwise", "Score otherwise", &c.Otherwise).when(c.on),
	}
}

func formatScore(s []int) string { return fmt.Sprintf("%d-%d", s[0], s[1]) }

func parseScore(text string) ([]int, error) {
	s, ok := figures(text, "-–, ", mostPieces)
	return s, unless(ok && len(s) == 2 && s[0] >= s[1],
		fmt.Sprintf("Type two scores up to %d, the winner's first, such as 6-1.", mostPieces))
}

func score(key Key, label string, at *[]int) binding {
	return bind(Field{Key: key, Control: Figure, Label: label}, at, formatScore, parseScore)
}

func formatSteps(steps []scoring.ScaleStep) string {
	lines := make([]string, len(steps))
	for i, step := range steps {
		lines[i] = fmt.Sprintf("%d/%d: %s", step.Fraction[0], step.Fraction[1], formatScore(step.Score))
	}
	return strings.Join(lines, "\n")
}

func parseSteps(text string) (steps []scoring.ScaleStep, _ error) {
	last := []int{0, 1}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		share, result, _ := strings.Cut(line, ":")
		f, ok := figures(share, "/ ", 100)
		s, err := parseScore(result)
		switch {
		case !ok || err != nil || len(f) != 2 || f[0] >= f[1]:
			return nil, fmt.Errorf("“%s” needs a fraction below 1 and a score, the winner's first, such as 1/3: 6-1.", line)
		case f[0]*last[1] <= last[0]*f[1]:
			return nil, fmt.Errorf("“%s” is out of order. The fractions rise from above 0, the smallest first.", line)
		}
		steps, last = append(steps, scoring.ScaleStep{Fraction: f, Score: s}), f
	}
	return steps, nil
}
