package desk

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// paperTable is table 1 as a judge would run it with pen and paper. It shares no code with the desk.
type paperTable struct {
	// author is who wrote each slip that lies on the table, signed is the one slip that each person stands behind, and
	// against has each person and slip of a complaint.
	author, signed map[string]string
	against        map[[2]string]bool
	result         string
}

func (p *paperTable) sweep() {
	p.author, p.signed, p.against = map[string]string{}, map[string]string{}, map[[2]string]bool{}
}

func (p *paperTable) tearUp(who string) {
	for slip, author := range p.author {
		if author != who {
			continue
		}
		delete(p.author, slip)
		for _, person := range atTheTable {
			delete(p.against, [2]string{person, slip})
			if p.signed[person] == slip {
				delete(p.signed, person)
			}
		}
	}
}

func (p *paperTable) sign(who, slip string) {
	if p.signed[who] == slip {
		return
	}
	p.tearUp(who)
	if p.author[slip] == "" {
		p.author[slip] = who
	}
	p.signed[who] = slip
	for _, other := range onPaper {
		delete(p.against, [2]string{who, other})
	}
}

func (p *paperTable) waiting() string {
	switch {
	case p.result != "" || len(p.author) == 0:
		return ""
	case len(p.author) > 1 || len(p.against) > 0:
		return "1 disputed"
	case p.signed["Hal"] != "" || p.signed["Ana"] != "" && p.signed["Ben"] != "":
		return "1 agreed"
	}
	return "1 sent"
}

var (
	atTheTable = []string{"Ana", "Ben", "Hal"}
	onPaper    = []string{firstWins, secondWins, level}
)

// phoneMove makes one request of both, and wants the desk to take it exactly when the paper does.
func (p *paperTable) phoneMove(d *day, random *rand.Rand) {
	who, slip := atTheTable[random.IntN(3)], onPaper[random.IntN(3)]
	ticket, revision := d.ticket(who, 1), d.revisionOf(1, slip)
	mayAnswer := who != "Hal" && p.author[slip] != "" && p.author[slip] != who
	switch move := random.IntN(5); {
	case move < 2 || p.author[slip] == "":
		d.ok(d.SendSlip(ticket, slipOf(slip)))
		p.sign(who, slip)
	case move == 2:
		d.equal(d.Confirm(ticket, revision) == nil, mayAnswer)
		if mayAnswer {
			p.sign(who, slip)
		}
	case move == 3:
		d.equal(d.Dispute(ticket, revision, "no") == nil, mayAnswer)
		if mayAnswer {
			p.against[[2]string{who, slip}] = true
		}
		if mayAnswer && p.signed[who] == slip {
			delete(p.signed, who)
		}
	default:
		d.equal(d.WithdrawSlip(ticket, revision) == nil, p.author[slip] == who)
		if p.author[slip] == who {
			p.tearUp(who)
		}
	}
}

func (p *paperTable) deskMove(d *day, random *rand.Rand) {
	slip := onPaper[random.IntN(3)]
	switch move := random.IntN(6); {
	case p.result != "" && move == 0:
		d.do(ClearResult(1, 1, ""))
		p.sweep()
		p.result = ""
	case p.result != "":
		d.equal(d.SendSlip(d.ticket("Ana", 1), slipOf(slip)) == nil, p.signed["Ana"] == slip)
		sure(d.Undo())
		p.result = ""
	case move == 0:
		d.do(atDesk(1, slip))
		if p.author[slip] == "" {
			p.sweep()
		}
		p.result = slip
	case move == 1:
		d.restart()
	default:
		agreed := p.waiting() == "1 agreed"
		d.equal(sure(d.AcceptAgreed()) != "", agreed)
		if agreed {
			p.result = onPaper[slices.IndexFunc(onPaper, func(slip string) bool { return p.author[slip] != "" })]
		}
	}
}

func TestClaimsAgreeWithPenAndPaper(t *testing.T) {
	t.Parallel()
	met := map[string]int{}
	for seed := range 4 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			d, random, p := withCards(t), seeded(seed), &paperTable{}
			p.sweep()
			for range 250 {
				if p.result != "" || random.IntN(4) == 0 {
					p.deskMove(d, random)
				} else {
					p.phoneMove(d, random)
				}
				met[p.waiting()]++
				d.equal(d.waiting(), p.waiting())
				result := d.now().Rounds[0].Tables[0].Result
				d.equal(result != nil, p.result != "")
				d.equal(result == nil || result.Slip.Equal(slipOf(p.result)), true)
			}
		})
	}
	if len(met) != 4 {
		t.Errorf("not every state was reached: %v", met)
	}
}
