package view

import (
	"slices"

	"muster/app/internal/desk"
	"muster/internal/form"
	"muster/scoring"
)

// Claim is what has been sent for a table, as someone who may answer it sees it.
type Claim struct {
	Standing string
	Step     Step
	Versions []Version
	// Objections read like "Ben: I had three".
	Objections []string
}

// Version is one slip that has been sent.
type Version struct {
	Revision, By string
	// Mine is true for its sender, and Backed for anyone who stands behind it. CanAnswer is true for the other seats.
	Mine, Backed, CanAnswer bool
	// Unsigned names the others at the table who have not confirmed it.
	Unsigned []string
	Lines    []Line
	Board    []scoring.Shape
	Sums     []form.Sum
	Verdict  form.Verdict
	// Values fill a form in with it.
	Values form.Values
}

// Line is one row of a version. Differs is true when another version says otherwise.
type Line struct {
	form.Line
	Differs bool
}

// ClaimOf gives the claim that waits for a table, or nil.
func ClaimOf(s *desk.Snapshot, f *form.Form, at desk.Access) (*Claim, error) {
	sent, waits := s.SlipClaim(f.Round, at.Table)
	if !waits {
		return nil, nil
	}
	claim := &Claim{Standing: sent.Standing(f.Names), Step: stepOf(sent, at.Seat)}
	for _, v := range sent.Versions {
		version, err := versionOf(f, v, at)
		if err != nil {
			return nil, err
		}
		claim.Versions = append(claim.Versions, version)
	}
	for _, o := range sent.Objections {
		words := f.Names[o.Seat-1] + " says that it is wrong"
		if o.Words != "" {
			words += ": “" + o.Words + "”"
		}
		claim.Objections = append(claim.Objections, words)
	}
	claim.markDifferences()
	return claim, nil
}

func versionOf(f *form.Form, v desk.Version, at desk.Access) (Version, error) {
	slip, err := v.Slip()
	if err != nil {
		return Version{}, err
	}
	values, err := f.Load(&slip)
	state := f.Evaluate(values)
	byHelper := at.Seat == 0 && v.Helper == at.Holder.Code
	version := Version{
		Revision: v.Revision, By: v.By, Board: state.Shapes, Sums: state.Sums, Verdict: state.Verdict, Values: values,
		Mine:      v.Seat == at.Seat && (at.Seat != 0 || byHelper),
		Backed:    byHelper || slices.Contains(v.Backers, at.Seat),
		CanAnswer: at.Seat != 0 && at.Seat != v.Seat,
	}
	for _, line := range f.Readout(state) {
		version.Lines = append(version.Lines, Line{Line: line})
	}
	for i, name := range f.Names {
		if i+1 != at.Seat && !slices.Contains(v.Backers, i+1) {
			version.Unsigned = append(version.Unsigned, name)
		}
	}
	return version, err
}

func (c *Claim) markDifferences() {
	for _, version := range c.Versions {
		for i, line := range version.Lines {
			version.Lines[i].Differs = slices.ContainsFunc(c.Versions, func(other Version) bool {
				return !slices.ContainsFunc(other.Lines, func(l Line) bool { return l.Line == line.Line })
			})
		}
	}
}

// Basis gives the version that a holder's own form starts from: the one that they back, or else the first.
func (c *Claim) Basis() Version {
	return c.Versions[max(slices.IndexFunc(c.Versions, func(v Version) bool { return v.Backed }), 0)]
}
