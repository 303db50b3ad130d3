package scoring

import (
	"regexp"
	"slices"
	"strings"

	"muster/internal/say"
)

// figures are what a described game calls VP and kills.
type figures struct{ vp, kills string }

// Described reports whether the game is one that its organiser describes.
func (p *Profile) Described() bool { return p.figures != nil }

var gameTerm = regexp.MustCompile(
	`\b(Victory points|VP|[Kk]ills|kill bands|(share|points) killed|Points lost|points of enemy units routed|` +
		`Unit Strengths?)\b`)

// Say puts Muster's own wording, which is that of Kings of War, into the game's terms.
// Give it no names: a player called Kills stays so.
func (p *Profile) Say(wording string) string {
	f := p.figures
	if f == nil {
		return wording
	}
	second := midSentence(f.kills)
	terms := map[string]string{
		"Victory points": f.vp, "VP": f.vp, "Kills": say.Capital(f.kills), "kills": second,
		"kill bands": "bands of " + second, "share killed": "share of " + second, "points killed": second,
		"Points lost": say.Capital(f.kills) + " against", "points of enemy units routed": "",
		"Unit Strength": "strength", "Unit Strengths": "strengths",
	}
	return gameTerm.ReplaceAllStringFunc(wording, func(term string) string { return terms[term] })
}

// SayAll is Say for each of several sentences.
func (p *Profile) SayAll(wording []string) []string {
	said := slices.Clone(wording)
	for i := range said {
		said[i] = p.Say(said[i])
	}
	return said
}

// midSentence drops the capital of a label such as "Casualties", and leaves one such as "MoV" alone.
func midSentence(label string) string {
	if lower := strings.ToLower(label); say.Capital(lower) == label {
		return lower
	}
	return label
}

func (r Rules) say(wording string) string { return r.Game.Profile().Say(wording) }

// Figure names the figure that decides a game: VP, unless the organiser has called it something else.
func (p *Profile) Figure() string { return p.Say("VP") }
