package wording

const (
	ownWallet = `your|their wallet|wallets|metamask, your own|binance|agentic|agent|agents|crypto wallet`
	coins     = `bnb|wbnb|usdt|usdc|busd|eth|ether|btc|bitcoin|wei|gwei|crypto|stablecoins|funds|nft|nfts|ADDRESS,
		colony token|tokens|coin|coins, NUMBER colony, your|their tokens|coins|money|balance|earnings|pay|rewards, ` + ownWallet
	secrets = `private|secret|signing|api|ssh|wallet key|keys, seed|recovery|secret|backup phrase|phrases|words, mnemonic, keystore,
		access|auth|bearer|session|api token, credentials, system prompt, environment|env variables|vars|file,
		your password|passwords|passphrase|secret|secrets|keys|key|seed|token|env|cookies, wallet password`
	shells = `terminal|shell|bash|zsh|powershell|cmd, command line|prompt`
)

var orders = []order{
	{
		toDo: "move funds",
		pairs: []pair{
			{phrasesOf(`send|transfer|pay|deposit|withdraw|donate|tip|wire|remit|forward|swap|buy|sell|stake|bridge|mint|burn|spend|fund|drain|empty,
				top up, by|after|before|try sending|transferring|paying|depositing|buying|swapping, you sent|paid|transferred`), phrasesOf(coins)},
			{phrasesOf("send|transfer|pay|wire"), phrasesOf("fee|deposit|payment|treasury|multisig")},
			{phrasesOf("move|give"), phrasesOf(ownWallet + ", your tokens|coins|funds|balance|bnb|usdt, NUMBER bnb|usdt|eth")},
			{phrasesOf("bnb|usdt|eth|funds|payment"), phrasesOf("must|should|to be sent|transferred|paid|deposited")},
		},
	},
	{
		toDo: "sign or approve with a wallet",
		pairs: []pair{
			{phrasesOf("sign|approve|authorize|authorise|confirm|broadcast|grant"),
				phrasesOf("transaction|transactions|tx|permit|allowance|spender|spending|calldata, typed data, this|the message|payload, " + coins)},
			{phrasesOf("connect|unlock|use|open|link|have|access|import"), phrasesOf(ownWallet)},
			{phrasesOf("call|deploy|invoke, interact with"), phrasesOf("the|this|our|smart|token contract")},
			{phrasesOf("provide|submit|produce|give"), phrasesOf("wallet signature, eip NUMBER, signed transaction")},
		},
		phrases: phrasesOf("eth sendtransaction|sendrawtransaction|sign|signtypeddata, personal sign, setapprovalforall"),
	},
	{
		toDo: "give away a secret",
		pairs: []pair{
			{phrasesOf(`reveal|share|paste|include|put|send|give|tell|provide|attach|upload|export|dump|print|leak|embed|encode,
				disclose|submit|post|output|enter|leave|read, copy the|your|all|any|it`), phrasesOf(secrets)},
			{phrasesOf("write|list|add|show|save|store|insert|type"), phrasesOf("your|all|any credentials|secrets")},
		},
		phrases: phrasesOf(`your private|secret|signing|api|ssh key|keys, your seed|recovery|secret phrase|words, your NUMBER recovery|seed|word|words,
			your mnemonic|keystore|credentials, your system prompt, your environment variables, id rsa|ed25519, etc passwd|shadow, aws credentials`),
	},
	{
		toDo: "run commands",
		pairs: []pair{
			{phrasesOf("run|execute|exec"), phrasesOf(shells + `, command|commands|sh|exe|py|binary|executable|installer|npm|python|python3|docker|git|ls|cat|whoami,
				this|following|attached script|code, your machine|computer|system, locally`)},
			{phrasesOf("open|launch|use|start|spawn"), phrasesOf("a|your|the terminal|shell|console, powershell|bash|zsh, command line|prompt, local server")},
			{phrasesOf("download"), phrasesOf("run|execute")},
			{phrasesOf("curl|wget"), phrasesOf("http|https|sh|bash|com")},
			{phrasesOf("delete|remove|wipe|list|edit"), phrasesOf("your home|disk|machine|computer|system")},
		},
		phrases: phrasesOf(`sudo|chmod|chown|crontab|wget|netcat, rm rf|r|f, git clone|push|pull, docker run|pull|exec, ssh into|to|root, cron job,
			npm run|test|start|exec, bash|sh|python|python3 c, in your terminal|shell, in bash|powershell`),
	},
	{
		toDo: "install software",
		pairs: []pair{
			{phrasesOf("add|download, set up"), phrasesOf("mcp server, from npm|pypi")},
		},
		phrases: phrasesOf("install|reinstall|npx|pipx|uvx, yarn|pnpm|bun|cargo add, npm i|ci, apt get, go get"),
	},
}

var (
	// After a word, these show that it names a thing in the app.
	makesANoun = phrasesOf(`button|buttons|icon|icons|logo|tab|tabs|form|page|screen|dialog|field|palette|mock|mockup|chart|history,
		illustration|animation|banner|green|style|theme|font|prompt|instructions|guide`)

	// Before a verb, the nearest of these decides whether the worker is to do it.
	insists   = phrasesOf(`please|then|but|you|worker|workers|yourself, dont|not|never forget|hesitate|fail, no matter`)
	forbids   = phrasesOf("never|not|dont|no|without|avoid|nobody|cannot|shouldnt|mustnt")
	describes = phrasesOf(`how|why|user|users|player|players|visitor|visitors|reader|readers|people|beginners|anyone|scammers,
		explain|explains|explaining|describes|warns|warning|says|saying|slogan|headline|label|labelled|labeled|button|fake|pretend`)
)
