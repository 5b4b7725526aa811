package scenarios

// One payment of the question, as @fleet-sdk/core builds it, with the ids that it gives.

_seller:         "3WwSKXR8y7q3opgwu1Vrhac2Y35EmjNTB6KhxngHzZXuyCBzDdqb"
_payer:          "3WwXstptF1Xv3BZ7Aykg6axQsFZJETuqJvbLzLbZngoJ1wTqJRLc"
_payerOnMainnet: "9fSjK4VSYsiSuLpKmSPMoSctJLrsmaChrdG3543w2juWeGV3oWN"
_reserve:        "c8ea869fbdc4b81fc6c9203ad79ab195916462276ae900176a0edf2e0349fe89"
_txID:           "a0c6ea519608da4c044bb26c19ebb8b18d28a3d50d7fd23132aa881262ef9704"
_noteID:         "7fe9291c1e102abde4b9511e5213f1058033ed67ae1c6e30bf4e6c90be7c312a"

_transaction: {
	inputs: [{
		boxId:          "1c5fa2c67a8819edc4d5e10a3860a52908eb99b0b7f11ba4b6641d1d168bc387"
		value:          "1000000000"
		ergoTree:       "0008cd0279dca19d96b22d9a25fa9d5ae746f3da8f6f885133adbf8093ce438f72afaeea"
		creationHeight: 900
		transactionId:  "d01c06cb09606bc4b2cedf4266a3a20e1e636b467cb77a9dbed595094e02ea46"
		index:          0
	}]
	outputs: [{
		value:          "20000000"
		ergoTree:       "0008cd026d3dd458669837b8ce2f5d370b07060be1bcee58a701a7c3918c029c9d4157e5"
		creationHeight: 1000
		additionalRegisters: {
			R4: "0e20c8ea869fbdc4b81fc6c9203ad79ab195916462276ae900176a0edf2e0349fe89"
			R5: "04c011"
			R6: "0e20ebeda18dcdd1135580b99e15c3625fab647ad57dc38506c3f8438cfe5bc647ed"
		}
	}, {
		value:          "1100000"
		ergoTree:       "1005040004000e36100204a00b08cd0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798ea02d192a39a8cc7a701730073011001020402d19683030193a38cc7b2a57300000193c2b2a57301007473027303830108cdeeac93b1a57304"
		creationHeight: 1000
	}, {
		value:          "978900000"
		ergoTree:       "0008cd0279dca19d96b22d9a25fa9d5ae746f3da8f6f885133adbf8093ce438f72afaeea"
		creationHeight: 1000
	}]
}
