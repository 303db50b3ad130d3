package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	manualFence   = regexp.MustCompile("(?s)```.*?```")
	manualLink    = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	manualHeading = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func manualText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// manualFinds gives the first group of each match in a page, outside its blocks of code.
func manualFinds(t *testing.T, path string, pattern *regexp.Regexp) []string {
	t.Helper()
	var found []string
	for _, match := range pattern.FindAllStringSubmatch(manualFence.ReplaceAllString(manualText(t, path), ""), -1) {
		found = append(found, match[1])
	}
	return found
}

func manualPages(t *testing.T) []string {
	t.Helper()
	pages, err := filepath.Glob("docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	return pages
}

func anchorOf(heading string) string {
	return strings.ReplaceAll(notInAnAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}

func TestEveryLinkInTheManualResolves(t *testing.T) {
	for _, page := range append(manualPages(t), "README.md") {
		for _, link := range manualFinds(t, page, manualLink) {
			if strings.Contains(link, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s: %v", page, link, err)
				continue
			}
			named := func(heading string) bool { return anchorOf(heading) == anchor }
			if anchor != "" && !slices.ContainsFunc(manualFinds(t, target, manualHeading), named) {
				t.Errorf("%s links to %s, which is no heading", page, link)
			}
		}
	}
}

func TestTheReadmeListsEveryPageOfTheManual(t *testing.T) {
	links := manualFinds(t, "README.md", manualLink)
	for _, page := range manualPages(t) {
		if !slices.Contains(links, filepath.ToSlash(page)) {
			t.Errorf("the README does not list %s", page)
		}
	}
}

func TestTheManualQuotesTheGoExample(t *testing.T) {
	_, body, found := strings.Cut(manualText(t, "scoring/example_test.go"), "func ExampleRules_Score() {")
	body, _, _ = strings.Cut(body, "\n}\n")
	want := "```go" + strings.ReplaceAll(body, "\n\t", "\n") + "\n```"
	if !found || !strings.Contains(manualText(t, "docs/go-api.md"), want) {
		t.Errorf("docs/go-api.md should have\n%s", want)
	}
}
