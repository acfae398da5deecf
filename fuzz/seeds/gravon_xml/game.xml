
<game type="barrage">
<field content="BAEAAAAAADAAAACAAAAAAAAAAAAAKADAAALAAAAMAA__AA__AAAA__AA__AAYAAAAXAAAPAWAAAAAAAAAAAAAOAAAAPAAAAAAQAN"/>
<move id="1" source="A4" target="A5"/>
<move id="2" source="A:" target="A9"/>
<player id="1">Anna</player>
<result type="3" winner="1"/>
</game>
</stratego>
