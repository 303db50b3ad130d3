package desk

import (
	"slices"
	"strings"

	"muster/internal/form"
	"muster/internal/games"
	"muster/internal/say"
	"muster/scoring"
)

// Comparison is a claim's versions in words, line beside line.
type Comparison struct {
	Versions []ReadVersion
	Lines    []ComparedLine
}

// ReadVersion is what the form makes of one version.
type ReadVersion struct {
	// Verdict is the result by name, or what is wrong with the slip under the rules as they now are.
	Verdict form.Verdict
	// Doubts need a deliberate yes.
	Doubts []string
}

// ComparedLine is one row of the slip. It has a text for each version, which is empty where that one is silent.
type ComparedLine struct {
	Label string
	Texts []string
}

// Differs reports whether the versions disagree on the line.
func (l ComparedLine) Differs() bool {
	return slices.ContainsFunc(l.Texts, func(text string) bool { return text != l.Texts[0] })
}

// Differing gives the places of the lines on which the versions disagree.
func (c *Comparison) Differing() (places []int) {
	for i, line := range c.Lines {
		if line.Differs() {
			places = append(places, i)
		}
	}
	return places
}

// Compare reads out each version of a claim that waits, and then its points.
func (s *Snapshot) Compare(c SlipClaim) (Comparison, error) {
	var all Comparison
	f := games.Form(form.TableOf(s.Event, c.Round, scoring.Table{Number: c.Table, Players: c.Players}, form.OnPhone))
	for i, v := range c.Versions {
		slip, err := v.Slip()
		if err != nil {
			return all, err
		}
		values, err := f.Load(&slip)
		if err != nil {
			return all, err
		}
		state := f.Evaluate(values)
		read := ReadVersion{state.Verdict, say.Texts(state.AllDoubts())}
		if state.Result != nil {
			read.Verdict.Text = state.Result.Verdict(f.Names)
		}
		all.Versions = append(all.Versions, read)
		all.merge(append(f.Readout(state), pointLines(f.Table, state.Sums)...), i, len(c.Versions))
	}
	return all, nil
}

func pointLines(t form.Table, sums []form.Sum) (lines []form.Line) {
	var vp, tp []string
	names := t.FirstNames()
	for seat, sum := range sums {
		if sum.VP != "" && sum.TP != "" {
			vp, tp = append(vp, names[seat]+" "+sum.VP), append(tp, names[seat]+" "+sum.TP)
		}
	}
	if len(vp) == 0 {
		return nil
	}
	return []form.Line{{Label: t.Say("VP"), Text: strings.Join(vp, ", ")}, {Label: "TP", Text: strings.Join(tp, ", ")}}
}

// merge sets one version's lines beside those with the same labels. One that the others lack keeps its place.
func (c *Comparison) merge(lines []form.Line, version, versions int) {
	at := 0
	for _, line := range lines {
		if i := slices.IndexFunc(c.Lines[at:], func(l ComparedLine) bool { return l.Label == line.Label }); i >= 0 {
			at += i
		} else {
			c.Lines = slices.Insert(c.Lines, at, ComparedLine{line.Label, make([]string, versions)})
		}
		c.Lines[at].Texts[version] = line.Text
		at++
	}
}
