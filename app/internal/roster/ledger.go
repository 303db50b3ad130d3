package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

var (
	amountHeadings = wordsFor("amount")
	pence          = regexp.MustCompile(`[.,](\d\d?)\D*$`)
	negative       = regexp.MustCompile(`^\D*[-−(]\D*\d`)
	notDigits      = regexp.MustCompile(`\D`)
)

func isAmountHeading(label string) bool {
	return amountHeadings.has(phrase(aside.ReplaceAllString(label, " ")))
}

// amountOf reads a sum of money in hundredths, with either decimal mark. Anything else is 0.
func amountOf(cell string) int {
	whole, part := cell, "00"
	if at := pence.FindStringSubmatchIndex(cell); at != nil {
		whole, part = cell[:at[0]], (cell[at[2]:at[3]] + "0")[:2]
	}
	amount, err := strconv.Atoi(notDigits.ReplaceAllString(whole, "") + part)
	if err != nil {
		return 0
	}
	if negative.MatchString(cell) {
		return -amount
	}
	return amount
}

// paysOut reports whether a column is the sheet's first of amounts, and has money going out.
func (s Sheet) paysOut(c int) bool {
	return slices.IndexFunc(s.Header, isAmountHeading) == c &&
		slices.ContainsFunc(s.Rows, func(r Row) bool { return amountOf(r.cell(c)) < 0 })
}

// settleAccounts rules out those in a list of payments who have had all their money back.
func (s Sheet) settleAccounts(list []signUp) {
	for c, role := range s.Roles {
		if role != Status || !isAmountHeading(s.Header[c]) {
			continue
		}
		balance, repaid := map[string]int{}, map[string]int{}
		for i, u := range list {
			name, amount := spellingKey(u.entry.Name), amountOf(s.Rows[i].cell(c))
			if amount < 0 {
				repaid[name] = u.line
			}
			balance[name] += amount
		}
		for i, u := range list {
			if name := spellingKey(u.entry.Name); u.skip == "" && repaid[name] > 0 && balance[name] <= 0 {
				list[i].skip = fmt.Sprintf("The money was paid back on line %d.", repaid[name])
			}
		}
	}
}
