// Package briefing reads a scenario's briefing into headings, steps, tables and paragraphs, for whatever draws it.
//
// Each entry of a briefing is one line: "# Heading", "1. A step", "| a | row |" or else a paragraph. Rows that follow
// one another are a table, headed by the first.
package briefing

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// Block is a heading, a table, or words. Words with a Number are a step.
type Block struct {
	Heading       string
	Number, Words string
	Table         *Table
}

// Table has as many cells in each row as in its head.
type Table struct {
	Head []string
	Rows [][]string
}

var step = regexp.MustCompile(`(?s)^(\d{1,2})\. (.+)$`)

// Read takes any lines: what is not marked as anything else is a paragraph.
func Read(lines []string) (blocks []Block) {
	var open *Table
	for _, line := range lines {
		line = strings.TrimSpace(line)
		cells := cellsOf(line)
		if open != nil && len(cells) == len(open.Head) {
			open.Rows = append(open.Rows, cells)
			continue
		}
		open = nil
		heading, isHeading := strings.CutPrefix(line, "# ")
		switch numbered := step.FindStringSubmatch(line); {
		case cells != nil:
			open = &Table{Head: cells}
			blocks = append(blocks, Block{Table: open})
		case isHeading:
			blocks = append(blocks, Block{Heading: heading})
		case numbered != nil:
			blocks = append(blocks, Block{Number: numbered[1], Words: numbered[2]})
		case line != "":
			blocks = append(blocks, Block{Words: line})
		}
	}
	return blocks
}

func cellsOf(line string) []string {
	if len(line) < 3 || line[0] != '|' || line[len(line)-1] != '|' {
		return nil
	}
	cells := strings.Split(line[1:len(line)-1], "|")
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

// Headed gives the blocks under a heading, unless they start with one of their own.
func Headed(heading string, blocks []Block) []Block {
	if len(blocks) == 0 || blocks[0].Heading != "" {
		return blocks
	}
	return append([]Block{{Heading: heading}}, blocks...)
}

// Shares gives the part of the width that each column should have. They add up to 1.
func (t *Table) Shares() []float32 {
	const padding, longest = 4, 48
	shares := make([]float32, len(t.Head))
	var sum float32
	for i, title := range t.Head {
		most := utf8.RuneCountInString(title)
		for _, row := range t.Rows {
			most = max(most, utf8.RuneCountInString(row[i]))
		}
		shares[i] = float32(min(most, longest) + padding)
		sum += shares[i]
	}
	for i := range shares {
		shares[i] /= sum
	}
	return shares
}

// Plain gives a briefing as lines without marks, for where only text will go.
func Plain(lines []string) (plain []string) {
	for _, b := range Read(lines) {
		switch {
		case b.Table != nil:
			plain = append(plain, strings.Join(b.Table.Head, " · "))
			for _, row := range b.Table.Rows {
				plain = append(plain, strings.Join(row, " · "))
			}
		case b.Heading != "":
			plain = append(plain, b.Heading+":")
		case b.Number != "":
			plain = append(plain, b.Number+". "+b.Words)
		default:
			plain = append(plain, b.Words)
		}
	}
	return plain
}
