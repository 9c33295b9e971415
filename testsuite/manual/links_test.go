// Package manual_test checks that the README and the pages under docs hold together.
package manual_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	checkout    = os.DirFS("../..")
	fenced      = regexp.MustCompile("(?s)```.*?```")
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	link        = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`) // a colon would make it a web address
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// pages gives the text of each page, without its examples, by its path in the checkout.
func pages(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, pattern := range []string{"README.md", "CHANGELOG.md", "docs/*.md", "docs/*/*.md"} {
		names, err := fs.Glob(checkout, pattern)
		require.NoError(t, err)
		require.NotEmpty(t, names, pattern)
		for _, name := range names {
			text, err := fs.ReadFile(checkout, name)
			require.NoError(t, err)
			texts[name] = fenced.ReplaceAllString(string(text), "")
		}
	}
	return texts
}

// anchors names a page's headings as GitHub does.
func anchors(text string) []string {
	var names []string
	for _, h := range heading.FindAllStringSubmatch(text, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-"))
	}
	return names
}

func target(page, file string) string {
	if file == "" {
		return page
	}
	return path.Join(path.Dir(page), file)
}

func TestEveryLinkLeadsToAFileAndAHeading(t *testing.T) {
	texts := pages(t)
	for page, text := range texts {
		for _, l := range link.FindAllStringSubmatch(text, -1) {
			to := target(page, l[1])
			_, err := fs.Stat(checkout, to)
			if assert.NoError(t, err, page) && l[2] != "" {
				assert.Contains(t, anchors(texts[to]), l[2], "%s links to %s", page, to)
			}
		}
	}
}

func TestEveryPageIsLinkedFromTheLevelAbove(t *testing.T) {
	texts := pages(t)
	depth := func(page string) int { return strings.Count(page, "/") }
	linked := map[string]bool{}
	for page, text := range texts {
		for _, l := range link.FindAllStringSubmatch(text, -1) {
			if to := target(page, l[1]); depth(to) == depth(page)+1 {
				linked[to] = true
			}
		}
	}
	for page := range texts {
		assert.True(t, depth(page) == 0 || linked[page], page)
	}
}
