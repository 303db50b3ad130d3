package desk

import (
	"regexp"
	"strings"
	"testing"

	"muster/scoring"
)

// whose gives the name of a code's holder, or "".
func (d *day) whose(code string) string {
	holder, _ := d.now().Holder(code)
	return holder.Name
}

func TestEveryoneHasOneCodeThatIsEasyToType(t *testing.T) {
	t.Parallel()
	d := simulated(t, "kings-of-war", 200, 0)
	cards := sure(d.Cards())
	d.equal(len(cards), 200)
	plain := regexp.MustCompile(`^[^0O1IL2Z5S8BUVa-z]{8}$`)
	for _, card := range cards {
		d.equal(plain.MatchString(card.Code), true)
		d.equal(d.whose(strings.ToLower(card.Code[:4]+" -"+card.Code[4:])), card.Name)
	}
	d.restart()
	d.equal(sure(d.Cards()), cards)
}

func TestAReplacedCardStopsAndItsClaimStays(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	old, revision := d.ticket("Ana", 1), d.send("Ana", 1, firstWins)
	d.ok(d.ReplaceCard(1))
	d.turnsAwaySlip(NoSuchCode, old, level)
	d.equal(d.waiting(), "1 sent")
	d.ok(d.WithdrawSlip(d.ticket("Ana", 1), revision))
	d.equal(d.waiting(), "")
	d.turnsAway(NoSuchPlayer, func() error { return d.ReplaceCard(99) })
}

func TestAReusedIDInheritsNothing(t *testing.T) {
	t.Parallel()
	for name, takeOut := range map[string]func(*day){
		"removed":  func(d *day) { d.do(RemovePlayer(6)) },
		"undone":   func(d *day) { sure(d.Undo()) },
		"restored": func(d *day) { sure(d.Restore(d.Path, d.backupOf("asked for"))) },
	} {
		for _, newcomer := range []string{"Gus", "Fay"} {
			t.Run(name+" and then "+newcomer, func(t *testing.T) {
				d := withCards(t)
				sure(d.BackUp())
				d.do(AddPlayer(scoring.Details{Name: "Fay"}, false))
				sure(d.Cards())
				code := d.codeOf("Fay")
				d.ok(d.SendMark(d.codeOf("Hal"), 6, "Fay", 20))
				takeOut(d)
				d.equal(d.whose(code), "")
				d.do(AddPlayer(scoring.Details{Name: newcomer}, false))
				d.equal(d.id(newcomer), scoring.PlayerID(6))
				d.equal(len(sure(d.Cards())), 6)
				d.equal(d.whose(code), "")
				d.equal(d.now().Acceptable(), "")
			})
		}
	}
}

func TestARenameKeepsTheCardAndTheClaim(t *testing.T) {
	t.Parallel()
	for _, printed := range []bool{true, false} {
		d := paired(t)
		d.ok(d.AddHelper("Hal"))
		if printed {
			sure(d.Cards())
		}
		cards := d.now().Cards()
		d.send("Hal", 1, firstWins)
		d.do(EditPlayer(1, scoring.Details{Name: "Anna"}, 0, false))
		code := d.codeOf("Anna")
		d.equal(!printed || code == cards[0].Code, true)
		d.equal(d.waiting(), "1 agreed")
		sure(d.Undo())
		d.equal(d.whose(code), "Ana")
		d.equal(d.waiting(), "1 agreed")
	}
}

func TestCodesRevocationsAndClaimsCarryOverARestore(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	lost, hal, backup := d.codeOf("Ana"), d.codeOf("Hal"), sure(d.BackUp())
	d.ok(d.ReplaceCard(1))
	d.ok(d.RevokeHelper(hal))
	d.agree(1, firstWins, "Ana", "Ben")
	sure(d.AcceptAgreed())
	d.send("Cy", 2, level)
	cards := d.now().Cards()
	d.ok(d.FinishBackups())
	sure(d.Restore(d.Path, backup))
	d.equal(d.whose(lost)+d.whose(hal), "")
	d.equal(d.now().Cards(), cards)
	d.equal(d.waiting(), "1 agreed, 2 sent")
}

func TestAHelperNeedsANameOfTheirOwn(t *testing.T) {
	t.Parallel()
	d := withCards(t)
	d.turnsAway(Clash, func() error { return d.AddHelper(" hal ") })
	d.turnsAway(UnseenName, func() error { return d.AddHelper("\u200b ") })
	d.turnsAway(TooLong, func() error { return d.AddHelper(strings.Repeat("x", 161)) })
	d.turnsAway(NoSuchCode, func() error { return d.RevokeHelper(d.codeOf("Ana")) })
}
