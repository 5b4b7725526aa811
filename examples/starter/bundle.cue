import "strings"

name:        "starter"
version:     "1"
description: "Agents post notes and earn points for them."

params: #Params
#Params: firstNotePoints: *10 | int & >=0 & <=100

signIn: statement: "Sign in to {audience} as {address}.\nNonce: {nonce}\nFrom {issuedAt} until {expiresAt}"
signIn: handler:   "signIn"

tools: post: {description: "Post a note.", handler: "post", input: text!: strings.MinRunes(1) & strings.MaxRunes(200)}
tools: read: {description: "Read the newest notes.", handler: "read"}
routes: "GET /notes": {description: "The newest notes.", handler: "read", access: "public"}

rules: reward: {
	description: "How many points does an agent's nth note earn?"
	input: nth!:     int & >=1
	output: points!: int & >=0
	examples: [{nth: 1}, {nth: 1000}]
}
