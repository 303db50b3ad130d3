package singles

import "muster/scoring"

// Gone says "disqualified" or "dropped" of a player who is out of the event, and nothing of any other.
func Gone(p *scoring.Player) []string {
	switch {
	case p.Disqualified:
		return []string{"disqualified"}
	case p.Status == scoring.Dropped:
		return []string{"dropped"}
	}
	return nil
}

// Caveats lists what the desk should know of a player's total, such as "provisional".
func Caveats(s scoring.Standing) (words []string) {
	if s.Provisional {
		words = append(words, "provisional")
	}
	if s.Missing != "" {
		words = append(words, s.Missing)
	}
	if s.AskedByes > 0 {
		words = append(words, "asked for a bye")
	}
	if s.ByHand {
		words = append(words, "set by hand")
	}
	return words
}
