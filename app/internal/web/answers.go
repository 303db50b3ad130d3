package web

import "muster/app/internal/view"

// confirm agrees to a version. With a code typed in, it is for a player at the table who has no phone.
func confirm(v *visit) error {
	ticket := v.ticket()
	if _, err := v.snapshot.MayEnter(ticket); err != nil {
		return err
	}
	if typed := v.last(codeField); typed != "" {
		other, err := v.lookUp(typed, anyHolder)
		if err != nil {
			return err
		}
		ticket.Code = other.Code
	}
	return v.answered(v.server.desk.Confirm(ticket, v.last(revisionField)))
}

func dispute(v *visit) error {
	return v.answered(v.server.desk.Dispute(v.ticket(), v.last(revisionField), v.last(wordsField)))
}

func withdraw(v *visit) error {
	return v.answered(v.server.desk.WithdrawSlip(v.ticket(), v.last(revisionField)))
}

func flag(v *visit) error {
	ticket := v.ticket()
	if _, err := view.MayQuery(v.snapshot, ticket); err != nil {
		return err
	}
	return v.answered(v.server.desk.Flag(v.holder.Name, ticket.Round, ticket.Table, v.last(wordsField)))
}

func (v *visit) answered(err error) error {
	if err != nil {
		return err
	}
	return v.goTo(v.slipPath())
}
