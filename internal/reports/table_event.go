package reports

import (
	"fmt"
	"slices"
	"strings"

	"muster/internal/briefing"
	"muster/internal/say"
	"muster/scoring"
)

func (j *job) playersTable() table {
	type player = scoring.Player
	fields := []field[player]{
		{nameField.column, func(p player) cell { return text(p.Name) }},
		{clubField.column, func(p player) cell { return text(p.Club) }},
		{column{title: "Status"}, func(p player) cell {
			return text(string(p.Status) + when(p.Disqualified, ", disqualified"))
		}},
	}
	fields = slices.Insert(fields, 1, teamFields(j, func(p player) scoring.PlayerID { return p.ID })...)
	fields = slices.Insert(fields, 2, j.memberFields()...)
	if j.profile.Can().Rankings {
		fields = append(fields, []field[player]{
			{column{title: "Allies"}, func(p player) cell { return text(p.Allies) }},
			{column{title: "Army list"}, func(p player) cell { return text(j.listLink(p.ListLink)) }},
		}...)
	}
	if j.request.Private {
		fields = append(fields, field[player]{column{title: "Email"}, func(p player) cell { return text(p.Email) }})
	}
	t := tabulate("Players", j.event.Players, fields)
	t.pinned = 1
	return t
}

func (j *job) adjustmentsTable() table {
	type adjustment = scoring.Adjustment
	return tabulate("Bonuses and penalties", j.event.AllAdjustments(), []field[adjustment]{
		{nameField.column, func(a adjustment) cell { return text(j.event.Player(a.Player).Name) }},
		{column{title: "TP", figures: true}, func(a adjustment) cell { return number(a.Points) }},
		{column{title: "Round", figures: true}, func(a adjustment) cell { return number(a.Round) }},
		{column{title: "Reason"}, func(a adjustment) cell { return text(a.Reason) }},
	})
}

func (j *job) votesTable() table {
	type vote = scoring.Vote
	return tabulate("Votes", j.event.Votes, []field[vote]{
		{column{title: "Voter", strong: true}, func(v vote) cell { return text(j.event.Player(v.Voter).Name) }},
		{column{title: "Choice", figures: true}, func(v vote) cell { return number(v.Choice) }},
		{column{title: "For"}, func(v vote) cell { return text(j.event.Player(v.For).Name) }},
	})
}

func (j *job) campaignTables() (tables []table) {
	campaign, carries := j.event.Game.(scoring.Campaign)
	if !carries {
		return nil
	}
	for _, sheet := range campaign.Sheets(j.event) {
		fields := make([]field[[]scoring.Cell], len(sheet.Header))
		for c, title := range sheet.Header {
			figures := slices.ContainsFunc(sheet.Rows, func(row []scoring.Cell) bool { return c < len(row) && row[c].IsNumber })
			fields[c] = field[[]scoring.Cell]{column{title: title, figures: figures}, func(row []scoring.Cell) cell {
				if c >= len(row) {
					return cell{}
				}
				return gameCell(row[c])
			}}
		}
		tables = append(tables, tabulate(sheet.Title, sheet.Rows, fields))
	}
	return tables
}

// topic is a heading of the rules and its sentences.
type topic struct {
	title     string
	sentences []string
}

func (j *job) topics() []topic {
	e, s := j.event, j.event.Settings
	length := say.Count(len(s.Schedule), "round", "rounds")
	about := fmt.Sprintf("%s: %s of %d minutes", j.profile.Name, length, s.RoundMinutes)
	system := slices.Concat(e.System.DescribeFor(s.ArmySize, e.Scheduled()...), e.System.Cautions(s.ArmySize))
	system = j.profile.SayAll(system)
	if e.System.Credit != e.System.Name {
		system = append(system, credit(e.System.Credit))
	}
	armies := when(j.profile.Can().ArmySize, fmt.Sprintf(", with armies of %d points", s.ArmySize))
	armies += when(armies != "" && s.Doubles, ", a pair's two lists together")
	topics := []topic{
		{"The event", []string{about + armies + "."}},
		{"Army lists", listRules(s.Lists)},
		{"Tournament points: " + e.System.Name, system},
		{"Teams", j.teamRules()},
		{"Ranks", []string{j.rankOrder(), "Bonuses and penalties are part of TP."}},
		{"Pairing", j.pairingRules()},
		{"Games not played out", j.profile.SayAll(j.unplayedRules())},
		{"Judged scores and awards", j.judgingRules()},
	}
	rounds := map[string][]string{}
	for i, id := range s.Schedule {
		rounds[id] = append(rounds[id], fmt.Sprint(i+1))
	}
	for i, id := range s.Schedule {
		if slices.Index(s.Schedule, id) == i {
			scenario, word := e.Scenarios[id], say.Plural(len(rounds[id]), "Round", "Rounds")
			title := fmt.Sprintf("%s %s: %s", word, say.List(rounds[id]), scenario.Name)
			sums := j.profile.SayAll(scenario.Scoring())
			setUp := briefing.Plain(scenario.Briefing)
			topics = append(topics, topic{title, slices.Concat(setUp, sums, sources(scenario))})
		}
	}
	for i := range topics {
		topics[i].sentences = slices.DeleteFunc(topics[i].sentences, func(s string) bool { return s == "" })
	}
	return slices.DeleteFunc(topics, func(t topic) bool { return len(t.sentences) == 0 })
}

func credit(source string) string {
	return when(source != "", "Source: "+strings.TrimSuffix(source, ".")+".")
}

func sources(s *scoring.Scenario) (sentences []string) {
	if s.Unconfirmed != "" {
		sentences = append(sentences, "Unconfirmed: "+s.Unconfirmed)
	}
	if s.Credit != "" {
		sentences = append(sentences, credit(s.Credit))
	}
	return sentences
}

func (j *job) pairingRules() []string {
	if j.profile.MaxSeats == 1 {
		return nil
	}
	s := j.event.Settings
	if s.Format == scoring.RoundRobin {
		side := "player"
		if j.hasTeams() {
			side = "team"
		} else if s.Doubles {
			side = "pair"
		}
		return []string{"Every " + side + " meets every other once.", "In an odd field each has one bye."}
	}
	if j.hasTeams() {
		return []string{
			"After round 1, teams meet others near them in the team standings, and rematches are avoided.",
			when(s.PairOnBattle, "Bonuses and penalties count for pairing."),
			when(!s.PairOnBattle, "Pairing goes by the matches alone."),
		}
	}
	opening := "round"
	if s.ClubRounds > 1 {
		opening = fmt.Sprintf("%d rounds", s.ClubRounds)
	}
	return []string{
		"After round 1, players meet others near them in the standings, and rematches are avoided.",
		when(s.ClubRounds > 0, "Clubmates are kept apart in the first "+opening+", where the field allows."),
		when(s.AvoidFactions, "Players of the same faction are kept apart, where the field allows."),
		when(s.PairOnBattle, "Bonuses and penalties count for pairing."),
		when(!s.PairOnBattle, "Pairing goes by the games alone."),
	}
}

func (j *job) judgingRules() []string {
	g := j.event.Settings.Judging
	sports := fmt.Sprintf("a sports mark of up to %d", g.MostSports)
	if g.MarksEachGame() {
		sports = fmt.Sprintf("the mean of opponents' sports marks of up to %d, rounded half up", g.MostSports)
	}
	if g.Votes {
		sports = fmt.Sprintf("favourite-opponent votes, worth %d for a first choice and %d for a second",
			2*g.VotePoints, g.VotePoints)
	}
	podium := "Battle"
	if g.OverallPodium {
		podium = "Overall"
	}
	return []string{
		fmt.Sprintf("Overall adds to the Battle total a paint mark of up to %d and %s. They never affect pairing.",
			g.MostPaint, sports),
		"The podium goes by the " + podium + " standings.",
		when(g.SportingTie == scoring.LowerPlace, "A tie for Most sporting goes to the player placed lower."),
		when(g.OneAwardEach, "Each player takes one award at most, and any other passes down."),
	}
}

func (j *job) rulesTable() table {
	t := table{title: "Rules", columns: []column{{title: "Topic", strong: true}, {title: "Rule"}}}
	for i, topic := range j.topics() {
		for _, sentence := range topic.sentences {
			t.rows, t.groups = append(t.rows, []cell{text(topic.title), text(sentence)}), append(t.groups, i)
			topic.title = ""
		}
	}
	return t
}
