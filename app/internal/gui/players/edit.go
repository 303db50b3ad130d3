package players

import (
	"strconv"

	"muster/scoring"
)

// The boxes of a card.
const (
	nameBox = iota
	clubBox
	factionBox
	emailBox
	alliesBox
	listBox
	tableBox
	boxCount
)

// values is all that a card's controls hold.
type values struct {
	texts  [boxCount]string
	ringer bool
}

func valuesOf(p scoring.Player) values {
	v := values{ringer: p.Spare, texts: [boxCount]string{
		nameBox: p.Name, clubBox: p.Club, factionBox: p.Faction, emailBox: p.Email, alliesBox: p.Allies, listBox: p.ListLink,
	}}
	if p.FixedTable != 0 {
		v.texts[tableBox] = strconv.Itoa(p.FixedTable)
	}
	return v
}

func (v values) details() scoring.Details {
	return scoring.Details{
		Name: v.texts[nameBox], Club: v.texts[clubBox], Faction: v.texts[factionBox],
		Email: v.texts[emailBox], Allies: v.texts[alliesBox], ListLink: v.texts[listBox],
	}
}

// edit is what has been typed over a player's saved values.
type edit struct{ saved, typed values }

// over gives the player as they now are, with the boxes that the typist changed left as they were typed.
func (e edit) over(now values) values {
	for box, text := range e.typed.texts {
		if text != e.saved.texts[box] {
			now.texts[box] = text
		}
	}
	if e.typed.ringer != e.saved.ringer {
		now.ringer = e.typed.ringer
	}
	return now
}
