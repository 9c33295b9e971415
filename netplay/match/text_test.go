package match

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func requirePlain(t require.TestingT, text string, limit int) {
	require.True(t, utf8.ValidString(text), "%q", text)
	require.LessOrEqual(t, utf8.RuneCountInString(text), limit)
	require.False(t, strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.C, unicode.Zl, unicode.Zp, unicode.Bidi_Control) }), "%q", text)
}

func TestAnyTextComesOutPlain(t *testing.T) {
	nasty := rapid.SampledFrom([]string{"\n", "\r", "\x1b[2J", "\u202e", "\u2028", "\u0301", "\u3164", "\xff", " ", "*", ":", "[team]", "é"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.OneOf(nasty, rapid.String())).Draw(t, "pieces"), "")
		chat, name := Plain(text, 20), PlainName(text)
		requirePlain(t, chat, 20)
		requirePlain(t, name, MaxName)
		assert.Equal(t, chat, Plain(chat, 20))
		assert.Equal(t, name, PlainName(name))
		assert.Regexp(t, `^[\pL\pN][^:*\[]*: $`, Line{Kind: Chat, From: name}.String())
	})
	assert.Equal(t, "Zoë said 你好", Plain(" Zoë\n\tsaid \u202e你好\x00 ", MaxChat))
}

func TestTheHostCleansNamesAndChatAndTellsNamesApart(t *testing.T) {
	r := newRig(t)
	ada := r.join("Ada")
	for _, name := range []string{"ADA", "Ａda", "* ada\u200b\n", "\u3164", "Sixteen letters!", "Sixteen lettersA", "Sixteen lettersA"} {
		near, _ := r.plug(ada.address)
		near.Send(encode(preamble(), hello{Secret: secret, Name: name}))
		near.Send(encode([]byte{kindSay}, say{Text: "x\n* Ada was removed.\x1b[0m"}))
		r.pass(second / 2)
	}
	want := []string{"Ada", "ADA 2", "Ａda 3", "ada 4", "Pilot", "Sixteen letters", "Sixteen lettersA", "Sixteen letter 2"}
	for i, m := range r.View().Members {
		assert.Equal(t, want[i], m.Name)
	}
	assert.Contains(t, r.logged.String(), `text="x * Ada was removed.[0m"`)
}
