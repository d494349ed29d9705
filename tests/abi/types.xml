<abi-corpus version='2.1' architecture='elf-amd-x86_64'>
  <elf-variable-symbols>
    <elf-symbol name='function_larder_abi_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_inputs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_json' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_label' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_make' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_retain' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_asset_warnings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_batch_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_batch_add_folder' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_batch_cancel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_batch_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_batch_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_batch_progress' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_batch_result' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_batch_wait' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_blob_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_blob_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_catalog_format' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_catalog_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_catalog_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_catalog_plugin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_catalog_service' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_check' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_check_layers' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_find' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_mount' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_move' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_read' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_refresh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_unmount' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_content_watch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_cook' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_decode' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_decode_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_decode_disk_file' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_decode_folder' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_encode' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_add_plugin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_catalog' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_load_plugins' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_reload_plugin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_remove_plugin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_set_format_cap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_start_trace' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_stop_trace' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_host_watch_decodes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_list_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_listing_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_listing_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_listing_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_nearest_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_path_is_hidden' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_problems_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_problems_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_problems_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_problems_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_problems_line' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_scope_adopt' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_scope_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_scope_dispose' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_scope_holdings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_scope_load' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_scope_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_scope_take' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_source_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_source_open_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_source_open_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_source_open_stream' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_source_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_store_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_store_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_store_follow' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_store_get' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_store_pin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_store_scopes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_larder_store_update' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_allocator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_archive_output' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_archive_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_asset_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_animation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_animations' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_frames' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_rect' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_slice' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_slice_key' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_slice_keys' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_slices' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_tag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_atlas_tags' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_audio_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_audio_loops' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_binary' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_content_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_cook_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_cross_check' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_decode_cx' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_decode_watch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_encode_cx' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_enumerator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_event' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_f32s' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_field' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_file_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_file_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_font' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_font_settings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_format' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_format_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_glyph' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_glyphs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_handle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_holding' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_host_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_image' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_image_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_image_settings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_input' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_json' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_json_node' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_json_nodes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_kerning_pair' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_kerning_pairs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_kind_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_limits' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_listed_file' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_log_sink' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_choice' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_choices' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_hint' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_hints' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_image' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_images' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_parameter' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_parameters' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_shader' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_texture' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_material_textures' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_animation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_animations' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_attribute' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_attributes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_camera' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_cameras' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_channel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_channels' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_light' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_lights' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_meshes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_morph' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_morphs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_node' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_nodes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_primitive' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_primitives' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_scene' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_scenes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_skin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_skins' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_target' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_model_targets' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_mount_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_music' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_music_player' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_outcome' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_page' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_pages' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_palette' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_palette_colour' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_palette_colours' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_plugin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_plugin_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_plugin_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_problem' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_process_cx' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_processor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_progress' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_ref' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_refs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_registrar' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_reporter' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_request' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_scope' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_scope_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_section' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_service' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_service_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_sound' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_sound_settings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_source_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_store_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_str' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_stream' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_strs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_u32s' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_update_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_validate_cx' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_larder_visitor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='model.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='128' id='a60463d4'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='512' id='73273128'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='96' id='c723f882'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='128' id='87305fb5'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='larder_allocator' size-in-bits='256' is-struct='yes' visibility='default' id='769f20b5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='allocate' type-id='71b26e6e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='free' type-id='25b36430' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_archive_output' size-in-bits='192' is-struct='yes' visibility='default' id='5dba6a0e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='reporter' type-id='c350a5cd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='write' type-id='fa1dac51' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_archive_type' size-in-bits='576' is-struct='yes' visibility='default' id='f34dd9eb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='sniff' type-id='25809be6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='open' type-id='08ab81d0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='extensions' type-id='ceb9ae63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='write' type-id='34d25fca' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_asset_info' size-in-bits='576' is-struct='yes' visibility='default' id='8eb3c0dd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='layout' type-id='b287667b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='format' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='file' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='bytes' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas' size-in-bits='832' is-struct='yes' visibility='default' id='0a80e747'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='pages' type-id='542e1019' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='frames' type-id='5b0c962d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='by_name' type-id='f16a7c48' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='tags' type-id='9598a87a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='animations' type-id='bb690614' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='slices' type-id='f8f2cb8c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_animation' size-in-bits='256' is-struct='yes' visibility='default' id='c14f3666'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='frames' type-id='f16a7c48' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_animations' size-in-bits='128' is-struct='yes' visibility='default' id='64b2230f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='b7eefc2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_frame' size-in-bits='704' is-struct='yes' visibility='default' id='6019dd55'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='page' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='x' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='y' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='offset_x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='offset_y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='source_width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='source_height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='pivot_x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='pivot_y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='duration' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='centre' type-id='0cd27b49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='rotated' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='648'>
        <var-decl name='has_pivot' type-id='bb7f31ff' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_frames' size-in-bits='128' is-struct='yes' visibility='default' id='6eb722d2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='6bd76b22' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_rect' size-in-bits='128' is-struct='yes' visibility='default' id='474bf846'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_slice' size-in-bits='384' is-struct='yes' visibility='default' id='2b66b15a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='data' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='keys' type-id='258ef87c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_slice_key' size-in-bits='384' is-struct='yes' visibility='default' id='68272d66'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='frame' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='bounds' type-id='0cd27b49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='centre' type-id='0cd27b49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='pivot_x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='pivot_y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='has_pivot' type-id='bb7f31ff' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_slice_keys' size-in-bits='128' is-struct='yes' visibility='default' id='0aabf80f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='47dfab07' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_slices' size-in-bits='128' is-struct='yes' visibility='default' id='7ba8e38b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='4e408ab7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_tag' size-in-bits='384' is-struct='yes' visibility='default' id='eed2f838'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='data' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='from' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='to' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='direction' type-id='1d6505d0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='repeat' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_atlas_tags' size-in-bits='128' is-struct='yes' visibility='default' id='411cde11'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='8a543f15' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_audio_loop' size-in-bits='192' is-struct='yes' visibility='default' id='58b61585'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='start' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='end' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='direction' type-id='f6d0b5a7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='repeat' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_audio_loops' size-in-bits='128' is-struct='yes' visibility='default' id='9ca49242'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='b857ec74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_binary' size-in-bits='128' is-struct='yes' visibility='default' id='eec1d7b5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='bytes' type-id='1116822e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_bytes' size-in-bits='128' is-struct='yes' visibility='default' id='875512db'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='9f7200cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_content_options' size-in-bits='64' is-struct='yes' visibility='default' id='4a216970'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='411a0070' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_cook_options' size-in-bits='256' is-struct='yes' visibility='default' id='f624b319'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='34225dc3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='codec' type-id='ab474eb3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='input' type-id='e7ad6f06' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_cross_check' size-in-bits='384' is-struct='yes' visibility='default' id='358e3c07'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='b287667b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='run' type-id='09f9c099' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_decode_cx' size-in-bits='1536' is-struct='yes' visibility='default' id='04fcb51c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='size' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='bytes' type-id='1116822e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='limits' type-id='e8f9578f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reporter' type-id='c350a5cd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='allocate' type-id='c7438793' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='keep_string' type-id='d5bf29a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='cancelled' type-id='1546a8cc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='settings' type-id='8ecfe2c7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='exists' type-id='d2588f5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='read' type-id='dd81889b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='open' type-id='0069a566' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='list' type-id='bb668d9b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='decode' type-id='c74c0d65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='refer' type-id='63a80cd2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='add_part' type-id='f7aadd25' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='decode_part' type-id='7d8d16b1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='decode_bytes' type-id='0879801f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='attempt' type-id='3db99764' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='nearest_name' type-id='71e8c58e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='claims' type-id='80924284' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_decode_watch' size-in-bits='256' is-struct='yes' visibility='default' id='0165ce9e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='before' type-id='19119c7c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='after' type-id='e62c4a99' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_encode_cx' size-in-bits='256' is-struct='yes' visibility='default' id='67950cb4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='reporter' type-id='c350a5cd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='write' type-id='cbe3fbbd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='settings' type-id='e2d2d4c3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_enumerator' size-in-bits='192' is-struct='yes' visibility='default' id='11150dea'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='value' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_event' size-in-bits='640' is-struct='yes' visibility='default' id='31fe9e78'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='type' type-id='e5afc372' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='handle' type-id='d76a3aad' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='label' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='problems' type-id='e92c95c3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_f32s' size-in-bits='128' is-struct='yes' visibility='default' id='0eee87d0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='bc47ccdc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_field' size-in-bits='320' is-struct='yes' visibility='default' id='d84c8cfc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='type' type-id='b287667b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_file_info' size-in-bits='512' is-struct='yes' visibility='default' id='4bfe8fbf'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='size' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='layer' type-id='83e340f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='layer_name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='hides' type-id='a89b192c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_file_list' size-in-bits='384' is-struct='yes' visibility='default' id='4f3c2443'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='files' type-id='19bc5a39' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='file_count' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='open' type-id='aff3581d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='close' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_font' size-in-bits='896' is-struct='yes' visibility='default' id='38889edd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='size' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='line_height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='baseline' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='outline' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='style' type-id='bfecd0b8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='distance_range' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='red' type-id='54b6f856' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='green' type-id='54b6f856' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='blue' type-id='54b6f856' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='alpha' type-id='54b6f856' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='bold' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='456'>
        <var-decl name='italic' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='pages' type-id='542e1019' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='glyphs' type-id='0d77f8c0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='kerning' type-id='6015c0bf' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_font_settings' size-in-bits='384' is-struct='yes' visibility='default' id='23468893'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='rendering' type-id='da481bed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='spread' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='max_page_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='characters' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='ranges' type-id='ceb9ae63' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_format' size-in-bits='832' is-struct='yes' visibility='default' id='080ce9f3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='11d98d98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='b287667b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='extensions' type-id='ceb9ae63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='revision' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='priority' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='max_file_size' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='sniff' type-id='25809be6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='decode' type-id='4643ff0a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='encode' type-id='3d0c6bd1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='check' type-id='e44291a5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_format_info' size-in-bits='832' is-struct='yes' visibility='default' id='4829b118'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='revision' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='plugin' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='extensions' type-id='ceb9ae63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='replaces' type-id='ceb9ae63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='sniffs' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='712'>
        <var-decl name='encodes' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='max_file_size' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_glyph' size-in-bits='320' is-struct='yes' visibility='default' id='57e3fbfe'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='code_point' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='page' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='x' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='y' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset_x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='offset_y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='advance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='channels' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_glyphs' size-in-bits='128' is-struct='yes' visibility='default' id='e8e4fef7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='dfdc252b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_handle' size-in-bits='128' is-struct='yes' visibility='default' id='c1c71996'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='store' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_holding' size-in-bits='768' is-struct='yes' visibility='default' id='00ce5823'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='handle' type-id='d76a3aad' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='label' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='bytes' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='load_microseconds' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='direct' type-id='bb7f31ff' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_host_options' size-in-bits='256' is-struct='yes' visibility='default' id='4934fd33'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='e5bb39c9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='limits' type-id='e8f9578f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='allocator' type-id='94c1eb1a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='log' type-id='41191587' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_image' size-in-bits='384' is-struct='yes' visibility='default' id='c6e77e0d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='levels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='layers' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='format' type-id='4846b011' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='colour_space' type-id='6bcd9f02' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='premultiplied' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='200'>
        <var-decl name='bottom_up' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='208'>
        <var-decl name='cube' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='pixels' type-id='1116822e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_image_info' size-in-bits='192' is-struct='yes' visibility='default' id='59da48c6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='levels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='layers' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='channels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='bits_per_channel' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_image_settings' size-in-bits='128' is-struct='yes' visibility='default' id='300d0103'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='colour_space' type-id='80995217' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='premultiply' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='flip' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='48'>
        <var-decl name='keep_16_bits' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='56'>
        <var-decl name='mipmaps' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='compress' type-id='15db4cbb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_input' size-in-bits='192' is-struct='yes' visibility='default' id='92fb2474'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='type' type-id='2843bb32' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_json' size-in-bits='128' is-struct='yes' visibility='default' id='4c2ad9a2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='nodes' type-id='ccac77a7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_json_node' size-in-bits='512' is-struct='yes' visibility='default' id='4e31f5c7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tag' type-id='dc3dc06a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='first' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='line' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='key' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='string' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='integer' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='number' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_json_nodes' size-in-bits='128' is-struct='yes' visibility='default' id='cca5ca5c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='d468a45c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_kerning_pair' size-in-bits='96' is-struct='yes' visibility='default' id='4cc06ec5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='first' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='second' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='amount' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_kerning_pairs' size-in-bits='128' is-struct='yes' visibility='default' id='88ee4882'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='e61ce024' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_kind' size-in-bits='704' is-struct='yes' visibility='default' id='3f6e7412'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='c6c3f245' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='layout' type-id='b287667b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='validate' type-id='4622ed92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='adjust' type-id='4643ff0a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='load' type-id='4643ff0a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='made_from' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='finish' type-id='6ec0faf0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='destroy' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='outside_bytes' type-id='5d1dd8bc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_kind_info' size-in-bits='384' is-struct='yes' visibility='default' id='0c7d9593'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='c6c3f245' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='layout' type-id='b287667b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='plugin' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='held_assets' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='held_bytes' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_limits' size-in-bits='384' is-struct='yes' visibility='default' id='f17ea8a0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='max_nesting' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_file_size' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_decode_memory' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='max_archive_entries' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='max_depth' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='max_image_side' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='max_isolated_milliseconds' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_listed_file' size-in-bits='256' is-struct='yes' visibility='default' id='bda163b4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='size' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_log_sink' size-in-bits='192' is-struct='yes' visibility='default' id='0f727fb8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='level' type-id='02711642' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='write' type-id='e0b2b4b6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material' size-in-bits='4032' is-struct='yes' visibility='default' id='900a4109'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='base_colour' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='emissive' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='alpha_mode' type-id='c1bc295d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='alpha_cutoff' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='metallic' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='roughness' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='normal_scale' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='occlusion_strength' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='emissive_strength' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='double_sided' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='776'>
        <var-decl name='unlit' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='specular_colour' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='sheen_colour' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='attenuation_colour' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='ior' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='specular' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='clearcoat' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='clearcoat_roughness' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='clearcoat_normal_scale' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='sheen_roughness' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='anisotropy' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='anisotropy_rotation' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='transmission' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='thickness' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='attenuation_distance' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='dispersion' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='iridescence' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='iridescence_ior' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='iridescence_thickness_min' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='iridescence_thickness_max' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='images' type-id='2e297a5d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='textures' type-id='02e64aaf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='lighting' type-id='5fd187d2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2944'>
        <var-decl name='lighting_model' type-id='5fd187d2' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3520'>
        <var-decl name='parameter_block' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3648'>
        <var-decl name='parameters' type-id='1398c04f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3776'>
        <var-decl name='hints' type-id='ece6ea8f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='3904'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_choice' size-in-bits='256' is-struct='yes' visibility='default' id='710be2f1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='value' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='label' type-id='4012e182' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_choices' size-in-bits='128' is-struct='yes' visibility='default' id='77b592a6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='b0fcab3a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_hint' size-in-bits='960' is-struct='yes' visibility='default' id='5f7c20af'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='label' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='help' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='kind' type-id='e370e075' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='channels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='has_step' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='min' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='max' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='step' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='extensions' type-id='ceb9ae63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='choices' type-id='2d480435' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_hints' size-in-bits='128' is-struct='yes' visibility='default' id='2c67ba54'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='4a76c0f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_image' size-in-bits='576' is-struct='yes' visibility='default' id='c65736e7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='image' type-id='a880d704' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_images' size-in-bits='128' is-struct='yes' visibility='default' id='cf4aeafc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='78620472' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_parameter' size-in-bits='256' is-struct='yes' visibility='default' id='82049d95'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='values' type-id='c6930ffb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_parameters' size-in-bits='128' is-struct='yes' visibility='default' id='93449112'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='4099ae34' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_shader' size-in-bits='576' is-struct='yes' visibility='default' id='d1b2560b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='shading' type-id='5bdff9bb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='label' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='vertex_shader' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='frag_info' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='456'>
        <var-decl name='fog_info' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='464'>
        <var-decl name='albedo_texture' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='472'>
        <var-decl name='material_maps' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='metallic_roughness_map' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='488'>
        <var-decl name='light_list' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='496'>
        <var-decl name='material_parameters' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='504'>
        <var-decl name='vertex_morphs' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='metallic' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='520'>
        <var-decl name='environment' type-id='bb7f31ff' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_texture' size-in-bits='640' is-struct='yes' visibility='default' id='fe7c4ff5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='role' type-id='51070e1b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='image' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='uv_set' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='wrap_s' type-id='c2572f6b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='wrap_t' type-id='c2572f6b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='mag_linear' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='296'>
        <var-decl name='min_linear' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='304'>
        <var-decl name='mipmaps' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='312'>
        <var-decl name='mip_linear' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='offset' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='scale' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='rotation' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_material_textures' size-in-bits='128' is-struct='yes' visibility='default' id='23b12ff2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='681a3574' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model' size-in-bits='1600' is-struct='yes' visibility='default' id='efbf8d1d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='vertices' type-id='1116822e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='indices' type-id='1116822e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='meshes' type-id='e6176738' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='materials' type-id='b9d33055' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='nodes' type-id='09d87f5a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='scenes' type-id='de3c6520' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='skins' type-id='759b2d91' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='animations' type-id='8a6fff6a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='cameras' type-id='6d82af07' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='lights' type-id='9a7a07d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='copyright' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='scene' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_animation' size-in-bits='448' is-struct='yes' visibility='default' id='a0fafc04'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='duration' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='channels' type-id='386e6d75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_animations' size-in-bits='128' is-struct='yes' visibility='default' id='e21b6f55'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='27a1f2e5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_attribute' size-in-bits='384' is-struct='yes' visibility='default' id='73da1552'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='semantic' type-id='42b42f1b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='set' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='component' type-id='d001a5d6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='components' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='stride' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='normalised' type-id='bb7f31ff' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_attributes' size-in-bits='128' is-struct='yes' visibility='default' id='814f42f3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='86eef06f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_camera' size-in-bits='512' is-struct='yes' visibility='default' id='94e00665'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='orthographic' type-id='bb7f31ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='field_of_view' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='aspect_ratio' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='half_width' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='half_height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='near_plane' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='far_plane' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_cameras' size-in-bits='128' is-struct='yes' visibility='default' id='72a994a2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='7515435c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_channel' size-in-bits='384' is-struct='yes' visibility='default' id='2b4f9fe1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='node' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='property' type-id='eda2d6c6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='interpolation' type-id='93a33ccb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='times' type-id='c6930ffb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='values' type-id='c6930ffb' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_channels' size-in-bits='128' is-struct='yes' visibility='default' id='c05832d6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='d20c67fa' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_light' size-in-bits='512' is-struct='yes' visibility='default' id='c247262a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='shape' type-id='2ab8b68b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='colour' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='intensity' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='range' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='inner_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='outer_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_lights' size-in-bits='128' is-struct='yes' visibility='default' id='2f015e1b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='505118ef' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_mesh' size-in-bits='512' is-struct='yes' visibility='default' id='3ad7048f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='primitives' type-id='021b5a5f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='morphs' type-id='5a2bae42' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_meshes' size-in-bits='128' is-struct='yes' visibility='default' id='2f5c3ad7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='d5c43292' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_morph' size-in-bits='192' is-struct='yes' visibility='default' id='3337eb10'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='weight' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_morphs' size-in-bits='128' is-struct='yes' visibility='default' id='04078cd9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='5f6c5f2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_node' size-in-bits='1536' is-struct='yes' visibility='default' id='a3284832'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='parent' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='mesh' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='skin' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='camera' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='light' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='translation' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='rotation' type-id='87305fb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='scale' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='matrix' type-id='73273128' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='children' type-id='f16a7c48' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='weights' type-id='c6930ffb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_nodes' size-in-bits='128' is-struct='yes' visibility='default' id='1969be53'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='beabbeb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_primitive' size-in-bits='832' is-struct='yes' visibility='default' id='249521fb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='topology' type-id='13d5379a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='material' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='index_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='index_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='index_offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='min' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='max' type-id='c723f882' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='attributes' type-id='9d59e894' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='targets' type-id='d36f7be1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_primitives' size-in-bits='128' is-struct='yes' visibility='default' id='1ec3c918'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='db19ecc4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_scene' size-in-bits='384' is-struct='yes' visibility='default' id='57e0e026'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='nodes' type-id='f16a7c48' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_scenes' size-in-bits='128' is-struct='yes' visibility='default' id='ac0125cf'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='1b26b70b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_skin' size-in-bits='576' is-struct='yes' visibility='default' id='fcbdf223'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='skeleton' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='joints' type-id='f16a7c48' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='inverse_bind_matrices' type-id='c6930ffb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='extras' type-id='6d211279' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_skins' size-in-bits='128' is-struct='yes' visibility='default' id='2f0473f0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='6465a9c6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_target' size-in-bits='128' is-struct='yes' visibility='default' id='0b5f7537'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='attributes' type-id='9d59e894' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_model_targets' size-in-bits='128' is-struct='yes' visibility='default' id='2b459a0c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='08e8e1b6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_mount_options' size-in-bits='320' is-struct='yes' visibility='default' id='d06dcbe8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='subfolder' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='prefix' type-id='4012e182' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_music' size-in-bits='512' is-struct='yes' visibility='default' id='aad865f3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rate' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='channels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speakers' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='frames' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='loops' type-id='021da4cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='open' type-id='49910f14' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='close' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_music_player' size-in-bits='320' is-struct='yes' visibility='default' id='9eb6d099'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='read' type-id='eb0a6171' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='seek' type-id='5ca514c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='close' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_outcome' size-in-bits='576' is-struct='yes' visibility='default' id='85f1ef94'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='status' type-id='b5af654d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='index' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='total' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='kind' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='asset' type-id='7fe4b4b6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='problems' type-id='e92c95c3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_page' size-in-bits='512' is-struct='yes' visibility='default' id='3c62343b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='image' type-id='a880d704' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_pages' size-in-bits='128' is-struct='yes' visibility='default' id='56984d58'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='18cac65e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_palette' size-in-bits='448' is-struct='yes' visibility='default' id='a35c27af'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='colours' type-id='d0559d5c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='names' type-id='ceb9ae63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='columns' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_palette_colour' size-in-bits='32' is-struct='yes' visibility='default' id='b6c127d4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='red' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='green' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='blue' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='24'>
        <var-decl name='alpha' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_palette_colours' size-in-bits='128' is-struct='yes' visibility='default' id='59116be5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='ea564c87' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_plugin' size-in-bits='640' is-struct='yes' visibility='default' id='87e942a3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='abi_version' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='version' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='needs' type-id='ceb9ae63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='start' type-id='809f732c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='shutdown' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_plugin_host' size-in-bits='128' is-struct='yes' visibility='default' id='46442a06'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='abi_version' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='log' type-id='e2866076' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_plugin_info' size-in-bits='512' is-struct='yes' visibility='default' id='be5aa408'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='abi_version' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='version' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='os_path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='flags' type-id='addd78df' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_problem' size-in-bits='512' is-struct='yes' visibility='default' id='11812087'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='severity' type-id='41bb203c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='code' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='file' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='line' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='column' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='message' type-id='4012e182' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_process_cx' size-in-bits='960' is-struct='yes' visibility='default' id='f2f6b6f5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='options' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reporter' type-id='c350a5cd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='read' type-id='bf2de218' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='open' type-id='43087ef7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='decode' type-id='7b88de48' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='write' type-id='186e6bee' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='input_folder' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='output_folder' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='run' type-id='d1eec3b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='read_companion' type-id='071f73aa' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_processor' size-in-bits='448' is-struct='yes' visibility='default' id='c96ccedc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='revision' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='options' type-id='b287667b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='defaults' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='companion' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='process' type-id='7e5eb056' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_progress' size-in-bits='256' is-struct='yes' visibility='default' id='f95e6df3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='total' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='ended' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='failed' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_ref' size-in-bits='448' is-struct='yes' visibility='default' id='9a6effed'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='label' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='need' type-id='31507d1f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='line' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_refs' size-in-bits='128' is-struct='yes' visibility='default' id='babc65ba'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='d472ec1a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_registrar' size-in-bits='640' is-struct='yes' visibility='default' id='6ec1f7c7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='host' type-id='f4aecd07' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reporter' type-id='c350a5cd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='add_kind' type-id='c76fe748' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='add_format' type-id='a2ae89b0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='add_section' type-id='652229ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='add_cross_check' type-id='dff691bd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='add_archive_type' type-id='11f6183b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='add_service' type-id='dc73e27d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='find_service' type-id='62610d2a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_reporter' size-in-bits='128' is-struct='yes' visibility='default' id='ea8e83dd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='report' type-id='41ea4365' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_request' size-in-bits='768' is-struct='yes' visibility='default' id='c2c80451'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='layout' type-id='b287667b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='kind' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='label' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='settings' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='cancelled' type-id='fadedbed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_scope' size-in-bits='128' is-struct='yes' visibility='default' id='5621e354'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='store' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_scope_info' size-in-bits='576' is-struct='yes' visibility='default' id='ce003ea9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='scope' type-id='12b9f171' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='parent' type-id='12b9f171' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='assets' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='bytes' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_section' size-in-bits='320' is-struct='yes' visibility='default' id='851f3ba7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='layout' type-id='b287667b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='defaults' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='validate' type-id='4622ed92' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_service' size-in-bits='384' is-struct='yes' visibility='default' id='5e074e23'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='contract' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='table' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_service_info' size-in-bits='640' is-struct='yes' visibility='default' id='acede688'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='contract' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='plugin' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='replaces' type-id='ceb9ae63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='table' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_sound' size-in-bits='448' is-struct='yes' visibility='default' id='2942b3df'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rate' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='channels' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='speakers' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='format' type-id='ae951109' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='frames' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='loops' type-id='021da4cf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='samples' type-id='1116822e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_sound_settings' size-in-bits='32' is-struct='yes' visibility='default' id='7e81702d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='format' type-id='10e983a9' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_source_options' size-in-bits='320' is-struct='yes' visibility='default' id='8378cd10'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='b8427b6a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='size' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_store_options' size-in-bits='256' is-struct='yes' visibility='default' id='9653a564'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='f5900348' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='threads' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='submit' type-id='8e5496a9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_str' size-in-bits='128' is-struct='yes' visibility='default' id='eb3e763f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_stream' size-in-bits='320' is-struct='yes' visibility='default' id='723b1b10'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='read' type-id='d899dc94' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='close' type-id='b7f9d8e6' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_strs' size-in-bits='128' is-struct='yes' visibility='default' id='9f5439a4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='ce0f8268' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_text' size-in-bits='128' is-struct='yes' visibility='default' id='efcf39e7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='text' type-id='4012e182' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_type' size-in-bits='576' is-struct='yes' visibility='default' id='fa511e18'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='tag' type-id='e4e6dffc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='4012e182' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='size' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='alignment' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='element' type-id='b287667b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='fields' type-id='721dd86d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='enumerators' type-id='a3abae3d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_u32s' size-in-bits='128' is-struct='yes' visibility='default' id='01b73d03'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_update_options' size-in-bits='256' is-struct='yes' visibility='default' id='8aa0ee24'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='budget_microseconds' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='on_event' type-id='49ceadfe' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_validate_cx' size-in-bits='192' is-struct='yes' visibility='default' id='0781c910'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='limits' type-id='e8f9578f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reporter' type-id='c350a5cd' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='larder_visitor' size-in-bits='192' is-struct='yes' visibility='default' id='14dfa16a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='threads' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='self' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='visit' type-id='a9e9ef1b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='larder_allocator' type-id='769f20b5' id='95e126a4'/>
    <typedef-decl name='larder_alpha_mode' type-id='8f92235e' id='c1bc295d'/>
    <typedef-decl name='larder_animated' type-id='8f92235e' id='eda2d6c6'/>
    <typedef-decl name='larder_archive_output' type-id='5dba6a0e' id='a2a28d19'/>
    <typedef-decl name='larder_archive_type' type-id='f34dd9eb' id='f96f97dc'/>
    <typedef-decl name='larder_asset' type-id='9f2729a0' id='fa93f9fd'/>
    <typedef-decl name='larder_asset_info' type-id='8eb3c0dd' id='d0f842b6'/>
    <typedef-decl name='larder_atlas' type-id='0a80e747' id='8dec40c2'/>
    <typedef-decl name='larder_atlas_animation' type-id='c14f3666' id='3663fe6f'/>
    <typedef-decl name='larder_atlas_animations' type-id='64b2230f' id='bb690614'/>
    <typedef-decl name='larder_atlas_direction' type-id='8f92235e' id='1d6505d0'/>
    <typedef-decl name='larder_atlas_frame' type-id='6019dd55' id='4ceee14c'/>
    <typedef-decl name='larder_atlas_frames' type-id='6eb722d2' id='5b0c962d'/>
    <typedef-decl name='larder_atlas_rect' type-id='474bf846' id='0cd27b49'/>
    <typedef-decl name='larder_atlas_slice' type-id='2b66b15a' id='3e626db7'/>
    <typedef-decl name='larder_atlas_slice_key' type-id='68272d66' id='cf216367'/>
    <typedef-decl name='larder_atlas_slice_keys' type-id='0aabf80f' id='258ef87c'/>
    <typedef-decl name='larder_atlas_slices' type-id='7ba8e38b' id='f8f2cb8c'/>
    <typedef-decl name='larder_atlas_tag' type-id='eed2f838' id='0c8669ad'/>
    <typedef-decl name='larder_atlas_tags' type-id='411cde11' id='9598a87a'/>
    <typedef-decl name='larder_audio_loop' type-id='58b61585' id='70ddc526'/>
    <typedef-decl name='larder_audio_loops' type-id='9ca49242' id='021da4cf'/>
    <typedef-decl name='larder_batch' type-id='23fc7d68' id='0c39f6ed'/>
    <typedef-decl name='larder_binary' type-id='eec1d7b5' id='299d96a6'/>
    <typedef-decl name='larder_blob' type-id='151896e3' id='0d1802c4'/>
    <typedef-decl name='larder_bool' type-id='b96825af' id='bb7f31ff'/>
    <typedef-decl name='larder_bytes' type-id='875512db' id='1116822e'/>
    <typedef-decl name='larder_catalog' type-id='c622782f' id='1b918f76'/>
    <typedef-decl name='larder_codec' type-id='8f92235e' id='ab474eb3'/>
    <typedef-decl name='larder_colour_choice' type-id='8f92235e' id='80995217'/>
    <typedef-decl name='larder_colour_space' type-id='8f92235e' id='6bcd9f02'/>
    <typedef-decl name='larder_component' type-id='8f92235e' id='d001a5d6'/>
    <typedef-decl name='larder_compression' type-id='8f92235e' id='15db4cbb'/>
    <typedef-decl name='larder_content' type-id='9e45f7d5' id='8786119c'/>
    <typedef-decl name='larder_content_flags' type-id='8f92235e' id='411a0070'/>
    <typedef-decl name='larder_content_options' type-id='4a216970' id='17d6dbc1'/>
    <typedef-decl name='larder_cook_flags' type-id='8f92235e' id='34225dc3'/>
    <typedef-decl name='larder_cook_options' type-id='f624b319' id='50914a4e'/>
    <typedef-decl name='larder_cross_check' type-id='358e3c07' id='e747f922'/>
    <typedef-decl name='larder_decode_cx' type-id='04fcb51c' id='5e50f0c5'/>
    <typedef-decl name='larder_decode_fn' type-id='09f9c099' id='4643ff0a'/>
    <typedef-decl name='larder_decode_watch' type-id='0165ce9e' id='d2da1085'/>
    <typedef-decl name='larder_encode_cx' type-id='67950cb4' id='1c70b321'/>
    <typedef-decl name='larder_enumerator' type-id='11150dea' id='a76f1335'/>
    <typedef-decl name='larder_event' type-id='31fe9e78' id='839f62c9'/>
    <typedef-decl name='larder_event_type' type-id='8f92235e' id='e5afc372'/>
    <typedef-decl name='larder_f32s' type-id='0eee87d0' id='c6930ffb'/>
    <typedef-decl name='larder_field' type-id='d84c8cfc' id='a800f7a5'/>
    <typedef-decl name='larder_file_info' type-id='4bfe8fbf' id='3a6b4ffe'/>
    <typedef-decl name='larder_file_list' type-id='4f3c2443' id='a287ffca'/>
    <typedef-decl name='larder_font' type-id='38889edd' id='68700582'/>
    <typedef-decl name='larder_font_channel' type-id='8f92235e' id='54b6f856'/>
    <typedef-decl name='larder_font_rendering' type-id='8f92235e' id='da481bed'/>
    <typedef-decl name='larder_font_settings' type-id='23468893' id='7afdf9ba'/>
    <typedef-decl name='larder_font_style' type-id='8f92235e' id='bfecd0b8'/>
    <typedef-decl name='larder_format' type-id='080ce9f3' id='dd4119e4'/>
    <typedef-decl name='larder_format_flags' type-id='8f92235e' id='11d98d98'/>
    <typedef-decl name='larder_format_info' type-id='4829b118' id='5dc02af9'/>
    <typedef-decl name='larder_glyph' type-id='57e3fbfe' id='5ab69c33'/>
    <typedef-decl name='larder_glyphs' type-id='e8e4fef7' id='0d77f8c0'/>
    <typedef-decl name='larder_handle' type-id='c1c71996' id='d76a3aad'/>
    <typedef-decl name='larder_hint_kind' type-id='8f92235e' id='e370e075'/>
    <typedef-decl name='larder_holding' type-id='00ce5823' id='2517e806'/>
    <typedef-decl name='larder_host' type-id='47c61102' id='e3b06e65'/>
    <typedef-decl name='larder_host_flags' type-id='8f92235e' id='e5bb39c9'/>
    <typedef-decl name='larder_host_options' type-id='4934fd33' id='3497aac0'/>
    <typedef-decl name='larder_image' type-id='c6e77e0d' id='7521e980'/>
    <typedef-decl name='larder_image_info' type-id='59da48c6' id='29ee837d'/>
    <typedef-decl name='larder_image_settings' type-id='300d0103' id='30a2ac30'/>
    <typedef-decl name='larder_input' type-id='92fb2474' id='23b96989'/>
    <typedef-decl name='larder_input_fn' type-id='c40c89de' id='e7ad6f06'/>
    <typedef-decl name='larder_input_type' type-id='8f92235e' id='2843bb32'/>
    <typedef-decl name='larder_interpolation' type-id='8f92235e' id='93a33ccb'/>
    <typedef-decl name='larder_json' type-id='4c2ad9a2' id='6d211279'/>
    <typedef-decl name='larder_json_node' type-id='4e31f5c7' id='38f8ce6e'/>
    <typedef-decl name='larder_json_nodes' type-id='cca5ca5c' id='ccac77a7'/>
    <typedef-decl name='larder_json_tag' type-id='8f92235e' id='dc3dc06a'/>
    <typedef-decl name='larder_kerning_pair' type-id='4cc06ec5' id='f3c26fd6'/>
    <typedef-decl name='larder_kerning_pairs' type-id='88ee4882' id='6015c0bf'/>
    <typedef-decl name='larder_kind' type-id='3f6e7412' id='5c1ec351'/>
    <typedef-decl name='larder_kind_flags' type-id='8f92235e' id='c6c3f245'/>
    <typedef-decl name='larder_kind_info' type-id='0c7d9593' id='9c511792'/>
    <typedef-decl name='larder_layer' type-id='9c313c2d' id='83e340f4'/>
    <typedef-decl name='larder_light_shape' type-id='8f92235e' id='2ab8b68b'/>
    <typedef-decl name='larder_limits' type-id='f17ea8a0' id='5b647daf'/>
    <typedef-decl name='larder_listed_file' type-id='bda163b4' id='fb245159'/>
    <typedef-decl name='larder_listing' type-id='28b68530' id='6d59a1d5'/>
    <typedef-decl name='larder_load_flags' type-id='8f92235e' id='addd78df'/>
    <typedef-decl name='larder_log_level' type-id='8f92235e' id='02711642'/>
    <typedef-decl name='larder_log_sink' type-id='0f727fb8' id='44893b47'/>
    <typedef-decl name='larder_loop_direction' type-id='8f92235e' id='f6d0b5a7'/>
    <typedef-decl name='larder_material' type-id='900a4109' id='ec73dfc2'/>
    <typedef-decl name='larder_material_choice' type-id='710be2f1' id='1504a064'/>
    <typedef-decl name='larder_material_choices' type-id='77b592a6' id='2d480435'/>
    <typedef-decl name='larder_material_hint' type-id='5f7c20af' id='504200e6'/>
    <typedef-decl name='larder_material_hints' type-id='2c67ba54' id='ece6ea8f'/>
    <typedef-decl name='larder_material_image' type-id='c65736e7' id='c949ca3c'/>
    <typedef-decl name='larder_material_images' type-id='cf4aeafc' id='2e297a5d'/>
    <typedef-decl name='larder_material_parameter' type-id='82049d95' id='fbb56ba6'/>
    <typedef-decl name='larder_material_parameters' type-id='93449112' id='1398c04f'/>
    <typedef-decl name='larder_material_shader' type-id='d1b2560b' id='5fd187d2'/>
    <typedef-decl name='larder_material_texture' type-id='fe7c4ff5' id='aae9b386'/>
    <typedef-decl name='larder_material_textures' type-id='23b12ff2' id='02e64aaf'/>
    <typedef-decl name='larder_memory_flags' type-id='8f92235e' id='1dc0fba8'/>
    <typedef-decl name='larder_model' type-id='efbf8d1d' id='0fe30118'/>
    <typedef-decl name='larder_model_animation' type-id='a0fafc04' id='283fcd5d'/>
    <typedef-decl name='larder_model_animations' type-id='e21b6f55' id='8a6fff6a'/>
    <typedef-decl name='larder_model_attribute' type-id='73da1552' id='856721ef'/>
    <typedef-decl name='larder_model_attributes' type-id='814f42f3' id='9d59e894'/>
    <typedef-decl name='larder_model_camera' type-id='94e00665' id='1fe1d54e'/>
    <typedef-decl name='larder_model_cameras' type-id='72a994a2' id='6d82af07'/>
    <typedef-decl name='larder_model_channel' type-id='2b4f9fe1' id='6c3b59a4'/>
    <typedef-decl name='larder_model_channels' type-id='c05832d6' id='386e6d75'/>
    <typedef-decl name='larder_model_light' type-id='c247262a' id='9b270d2f'/>
    <typedef-decl name='larder_model_lights' type-id='2f015e1b' id='9a7a07d4'/>
    <typedef-decl name='larder_model_mesh' type-id='3ad7048f' id='a40073bc'/>
    <typedef-decl name='larder_model_meshes' type-id='2f5c3ad7' id='e6176738'/>
    <typedef-decl name='larder_model_morph' type-id='3337eb10' id='0cf40985'/>
    <typedef-decl name='larder_model_morphs' type-id='04078cd9' id='5a2bae42'/>
    <typedef-decl name='larder_model_node' type-id='a3284832' id='b4c1030d'/>
    <typedef-decl name='larder_model_nodes' type-id='1969be53' id='09d87f5a'/>
    <typedef-decl name='larder_model_primitive' type-id='249521fb' id='4774f3f6'/>
    <typedef-decl name='larder_model_primitives' type-id='1ec3c918' id='021b5a5f'/>
    <typedef-decl name='larder_model_scene' type-id='57e0e026' id='d8edba13'/>
    <typedef-decl name='larder_model_scenes' type-id='ac0125cf' id='de3c6520'/>
    <typedef-decl name='larder_model_skin' type-id='fcbdf223' id='366b1ab8'/>
    <typedef-decl name='larder_model_skins' type-id='2f0473f0' id='759b2d91'/>
    <typedef-decl name='larder_model_target' type-id='0b5f7537' id='b383c548'/>
    <typedef-decl name='larder_model_targets' type-id='2b459a0c' id='d36f7be1'/>
    <typedef-decl name='larder_mount_options' type-id='d06dcbe8' id='3d661099'/>
    <typedef-decl name='larder_music' type-id='aad865f3' id='1359dc06'/>
    <typedef-decl name='larder_music_player' type-id='9eb6d099' id='0caaf62a'/>
    <typedef-decl name='larder_need' type-id='8f92235e' id='31507d1f'/>
    <typedef-decl name='larder_outcome' type-id='85f1ef94' id='b7e97229'/>
    <typedef-decl name='larder_page' type-id='3c62343b' id='30666350'/>
    <typedef-decl name='larder_pages' type-id='56984d58' id='542e1019'/>
    <typedef-decl name='larder_palette' type-id='a35c27af' id='b8a9c762'/>
    <typedef-decl name='larder_palette_colour' type-id='b6c127d4' id='d1b2b6c7'/>
    <typedef-decl name='larder_palette_colours' type-id='59116be5' id='d0559d5c'/>
    <typedef-decl name='larder_pixel_format' type-id='8f92235e' id='4846b011'/>
    <typedef-decl name='larder_plugin' type-id='87e942a3' id='8674a210'/>
    <typedef-decl name='larder_plugin_host' type-id='46442a06' id='f990a6c7'/>
    <typedef-decl name='larder_plugin_info' type-id='be5aa408' id='a1b4f64d'/>
    <typedef-decl name='larder_problem' type-id='11812087' id='c5dcee1a'/>
    <typedef-decl name='larder_problems' type-id='8246e01c' id='e3cb4f4b'/>
    <typedef-decl name='larder_process_cx' type-id='f2f6b6f5' id='6bd2fb46'/>
    <typedef-decl name='larder_processor' type-id='c96ccedc' id='e19b64cd'/>
    <typedef-decl name='larder_progress' type-id='f95e6df3' id='6e53f224'/>
    <typedef-decl name='larder_read_flags' type-id='8f92235e' id='1de885c3'/>
    <typedef-decl name='larder_ref' type-id='9a6effed' id='a880d704'/>
    <typedef-decl name='larder_refs' type-id='babc65ba' id='b9d33055'/>
    <typedef-decl name='larder_registrar' type-id='6ec1f7c7' id='f3717a02'/>
    <typedef-decl name='larder_reporter' type-id='ea8e83dd' id='2c1cc1f6'/>
    <typedef-decl name='larder_request' type-id='c2c80451' id='d9a748a4'/>
    <typedef-decl name='larder_sample_choice' type-id='8f92235e' id='10e983a9'/>
    <typedef-decl name='larder_sample_format' type-id='8f92235e' id='ae951109'/>
    <typedef-decl name='larder_scope' type-id='5621e354' id='12b9f171'/>
    <typedef-decl name='larder_scope_info' type-id='ce003ea9' id='ebd0a2f2'/>
    <typedef-decl name='larder_section' type-id='851f3ba7' id='2a37728e'/>
    <typedef-decl name='larder_semantic' type-id='8f92235e' id='42b42f1b'/>
    <typedef-decl name='larder_service' type-id='5e074e23' id='bf8da65e'/>
    <typedef-decl name='larder_service_info' type-id='acede688' id='f9a7f6e7'/>
    <typedef-decl name='larder_severity' type-id='8f92235e' id='41bb203c'/>
    <typedef-decl name='larder_shading' type-id='8f92235e' id='5bdff9bb'/>
    <typedef-decl name='larder_sniff_fn' type-id='4a40da07' id='25809be6'/>
    <typedef-decl name='larder_sound' type-id='2942b3df' id='5ec74fea'/>
    <typedef-decl name='larder_sound_settings' type-id='7e81702d' id='6e00dac2'/>
    <typedef-decl name='larder_source' type-id='1bf327b5' id='778e957e'/>
    <typedef-decl name='larder_source_flags' type-id='8f92235e' id='b8427b6a'/>
    <typedef-decl name='larder_source_options' type-id='8378cd10' id='b109bb47'/>
    <typedef-decl name='larder_status' type-id='8f92235e' id='b5af654d'/>
    <typedef-decl name='larder_store' type-id='bc11ea91' id='f17cc714'/>
    <typedef-decl name='larder_store_flags' type-id='8f92235e' id='f5900348'/>
    <typedef-decl name='larder_store_options' type-id='9653a564' id='1d6b92a9'/>
    <typedef-decl name='larder_str' type-id='eb3e763f' id='4012e182'/>
    <typedef-decl name='larder_stream' type-id='723b1b10' id='d0540c33'/>
    <typedef-decl name='larder_strs' type-id='9f5439a4' id='ceb9ae63'/>
    <typedef-decl name='larder_text' type-id='efcf39e7' id='e1c2c84c'/>
    <typedef-decl name='larder_texture_role' type-id='8f92235e' id='51070e1b'/>
    <typedef-decl name='larder_topology' type-id='8f92235e' id='13d5379a'/>
    <typedef-decl name='larder_type' type-id='fa511e18' id='70d10ca3'/>
    <typedef-decl name='larder_type_tag' type-id='8f92235e' id='e4e6dffc'/>
    <typedef-decl name='larder_u32s' type-id='01b73d03' id='f16a7c48'/>
    <typedef-decl name='larder_update_options' type-id='8aa0ee24' id='47a7cdbb'/>
    <typedef-decl name='larder_validate_cx' type-id='0781c910' id='5e2e4c4d'/>
    <typedef-decl name='larder_validate_fn' type-id='34c3452d' id='4622ed92'/>
    <typedef-decl name='larder_verb' type-id='8f92235e' id='ad755e8a'/>
    <typedef-decl name='larder_visitor' type-id='14dfa16a' id='1bf07beb'/>
    <typedef-decl name='larder_wrap' type-id='8f92235e' id='c2572f6b'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' id='80f4b756'/>
    <pointer-type-def type-id='84888e51' id='8f0e936d'/>
    <qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
    <pointer-type-def type-id='73f3791e' id='bc47ccdc'/>
    <qualified-type-def type-id='95e126a4' const='yes' id='39b44094'/>
    <pointer-type-def type-id='39b44094' id='94c1eb1a'/>
    <qualified-type-def type-id='f96f97dc' const='yes' id='25f256ac'/>
    <pointer-type-def type-id='25f256ac' id='427e34f2'/>
    <qualified-type-def type-id='fa93f9fd' const='yes' id='7773f88d'/>
    <pointer-type-def type-id='7773f88d' id='b2906ee5'/>
    <qualified-type-def type-id='3663fe6f' const='yes' id='40532c5f'/>
    <pointer-type-def type-id='40532c5f' id='b7eefc2f'/>
    <qualified-type-def type-id='4ceee14c' const='yes' id='d69ae5bc'/>
    <pointer-type-def type-id='d69ae5bc' id='6bd76b22'/>
    <qualified-type-def type-id='3e626db7' const='yes' id='f07098e7'/>
    <pointer-type-def type-id='f07098e7' id='4e408ab7'/>
    <qualified-type-def type-id='cf216367' const='yes' id='991e6917'/>
    <pointer-type-def type-id='991e6917' id='47dfab07'/>
    <qualified-type-def type-id='0c8669ad' const='yes' id='eb8fc59d'/>
    <pointer-type-def type-id='eb8fc59d' id='8a543f15'/>
    <qualified-type-def type-id='70ddc526' const='yes' id='12bafa16'/>
    <pointer-type-def type-id='12bafa16' id='b857ec74'/>
    <qualified-type-def type-id='0c39f6ed' const='yes' id='033094fd'/>
    <pointer-type-def type-id='033094fd' id='dc7a4e75'/>
    <qualified-type-def type-id='0d1802c4' const='yes' id='ba50ae14'/>
    <pointer-type-def type-id='ba50ae14' id='8b024b9a'/>
    <qualified-type-def type-id='1b918f76' const='yes' id='339e4046'/>
    <pointer-type-def type-id='339e4046' id='ae1f6a04'/>
    <qualified-type-def type-id='17d6dbc1' const='yes' id='0b8813b1'/>
    <pointer-type-def type-id='0b8813b1' id='c236dd01'/>
    <qualified-type-def type-id='50914a4e' const='yes' id='4dd4a35e'/>
    <pointer-type-def type-id='4dd4a35e' id='f9bd4f9c'/>
    <qualified-type-def type-id='e747f922' const='yes' id='69bfa4d2'/>
    <pointer-type-def type-id='69bfa4d2' id='70b0b268'/>
    <qualified-type-def type-id='d2da1085' const='yes' id='482a4c75'/>
    <pointer-type-def type-id='482a4c75' id='f996398d'/>
    <qualified-type-def type-id='a76f1335' const='yes' id='8166b2c5'/>
    <pointer-type-def type-id='8166b2c5' id='a3abae3d'/>
    <qualified-type-def type-id='839f62c9' const='yes' id='9b78cdb9'/>
    <pointer-type-def type-id='9b78cdb9' id='522b9e69'/>
    <qualified-type-def type-id='a800f7a5' const='yes' id='78fafdd5'/>
    <pointer-type-def type-id='78fafdd5' id='721dd86d'/>
    <qualified-type-def type-id='3a6b4ffe' const='yes' id='bb67ed8e'/>
    <pointer-type-def type-id='bb67ed8e' id='a89b192c'/>
    <pointer-type-def type-id='722bcb13' id='fb7e5cc7'/>
    <qualified-type-def type-id='a287ffca' const='yes' id='05af221a'/>
    <pointer-type-def type-id='05af221a' id='22b2d190'/>
    <qualified-type-def type-id='dd4119e4' const='yes' id='0db96a74'/>
    <pointer-type-def type-id='0db96a74' id='f8e271fa'/>
    <qualified-type-def type-id='5dc02af9' const='yes' id='1821a209'/>
    <pointer-type-def type-id='1821a209' id='1ff23d19'/>
    <pointer-type-def type-id='976f3d9d' id='28a17489'/>
    <qualified-type-def type-id='5ab69c33' const='yes' id='915ded23'/>
    <pointer-type-def type-id='915ded23' id='dfdc252b'/>
    <qualified-type-def type-id='2517e806' const='yes' id='5453eb76'/>
    <pointer-type-def type-id='5453eb76' id='1c1b81d4'/>
    <qualified-type-def type-id='3497aac0' const='yes' id='f42b7e50'/>
    <pointer-type-def type-id='f42b7e50' id='da781a0e'/>
    <qualified-type-def type-id='23b96989' const='yes' id='2113d319'/>
    <pointer-type-def type-id='2113d319' id='45357949'/>
    <qualified-type-def type-id='38f8ce6e' const='yes' id='9b13f39e'/>
    <pointer-type-def type-id='9b13f39e' id='d468a45c'/>
    <qualified-type-def type-id='f3c26fd6' const='yes' id='08f545e6'/>
    <pointer-type-def type-id='08f545e6' id='e61ce024'/>
    <qualified-type-def type-id='5c1ec351' const='yes' id='095901a1'/>
    <pointer-type-def type-id='095901a1' id='421d6dd1'/>
    <qualified-type-def type-id='9c511792' const='yes' id='8db7dc62'/>
    <pointer-type-def type-id='8db7dc62' id='606fc558'/>
    <pointer-type-def type-id='0a0d033c' id='1111c2a6'/>
    <qualified-type-def type-id='5b647daf' const='yes' id='405dffbf'/>
    <pointer-type-def type-id='405dffbf' id='e8f9578f'/>
    <qualified-type-def type-id='fb245159' const='yes' id='64bdc4a9'/>
    <pointer-type-def type-id='64bdc4a9' id='19bc5a39'/>
    <qualified-type-def type-id='6d59a1d5' const='yes' id='166b0605'/>
    <pointer-type-def type-id='166b0605' id='797abbfd'/>
    <qualified-type-def type-id='44893b47' const='yes' id='252be497'/>
    <pointer-type-def type-id='252be497' id='41191587'/>
    <qualified-type-def type-id='1504a064' const='yes' id='9fcf1434'/>
    <pointer-type-def type-id='9fcf1434' id='b0fcab3a'/>
    <qualified-type-def type-id='504200e6' const='yes' id='b9d7a396'/>
    <pointer-type-def type-id='b9d7a396' id='4a76c0f4'/>
    <qualified-type-def type-id='c949ca3c' const='yes' id='3bfef92c'/>
    <pointer-type-def type-id='3bfef92c' id='78620472'/>
    <qualified-type-def type-id='fbb56ba6' const='yes' id='db024956'/>
    <pointer-type-def type-id='db024956' id='4099ae34'/>
    <qualified-type-def type-id='aae9b386' const='yes' id='94c12d16'/>
    <pointer-type-def type-id='94c12d16' id='681a3574'/>
    <qualified-type-def type-id='283fcd5d' const='yes' id='701ee48d'/>
    <pointer-type-def type-id='701ee48d' id='27a1f2e5'/>
    <qualified-type-def type-id='856721ef' const='yes' id='a92d0f1f'/>
    <pointer-type-def type-id='a92d0f1f' id='86eef06f'/>
    <qualified-type-def type-id='1fe1d54e' const='yes' id='a1d4389e'/>
    <pointer-type-def type-id='a1d4389e' id='7515435c'/>
    <qualified-type-def type-id='6c3b59a4' const='yes' id='97795c74'/>
    <pointer-type-def type-id='97795c74' id='d20c67fa'/>
    <qualified-type-def type-id='9b270d2f' const='yes' id='d85d949f'/>
    <pointer-type-def type-id='d85d949f' id='505118ef'/>
    <qualified-type-def type-id='a40073bc' const='yes' id='9631664c'/>
    <pointer-type-def type-id='9631664c' id='d5c43292'/>
    <qualified-type-def type-id='0cf40985' const='yes' id='e0519415'/>
    <pointer-type-def type-id='e0519415' id='5f6c5f2d'/>
    <qualified-type-def type-id='b4c1030d' const='yes' id='bff08bbd'/>
    <pointer-type-def type-id='bff08bbd' id='beabbeb5'/>
    <qualified-type-def type-id='4774f3f6' const='yes' id='67066a86'/>
    <pointer-type-def type-id='67066a86' id='db19ecc4'/>
    <qualified-type-def type-id='d8edba13' const='yes' id='8ac3bf83'/>
    <pointer-type-def type-id='8ac3bf83' id='1b26b70b'/>
    <qualified-type-def type-id='366b1ab8' const='yes' id='3d4e62c8'/>
    <pointer-type-def type-id='3d4e62c8' id='6465a9c6'/>
    <qualified-type-def type-id='b383c548' const='yes' id='79dd0118'/>
    <pointer-type-def type-id='79dd0118' id='08e8e1b6'/>
    <qualified-type-def type-id='3d661099' const='yes' id='b8d00c49'/>
    <pointer-type-def type-id='b8d00c49' id='52837fd9'/>
    <qualified-type-def type-id='b7e97229' const='yes' id='4202d319'/>
    <pointer-type-def type-id='4202d319' id='1d727949'/>
    <qualified-type-def type-id='30666350' const='yes' id='36bf12c0'/>
    <pointer-type-def type-id='36bf12c0' id='18cac65e'/>
    <qualified-type-def type-id='d1b2b6c7' const='yes' id='63d83197'/>
    <pointer-type-def type-id='63d83197' id='ea564c87'/>
    <qualified-type-def type-id='8674a210' const='yes' id='f5086660'/>
    <pointer-type-def type-id='f5086660' id='0639067e'/>
    <qualified-type-def type-id='f990a6c7' const='yes' id='f78fff17'/>
    <pointer-type-def type-id='f78fff17' id='f4aecd07'/>
    <qualified-type-def type-id='a1b4f64d' const='yes' id='46f5959d'/>
    <pointer-type-def type-id='46f5959d' id='6b9aaf15'/>
    <pointer-type-def type-id='5a156959' id='168bf2dd'/>
    <qualified-type-def type-id='c5dcee1a' const='yes' id='99af12ca'/>
    <pointer-type-def type-id='99af12ca' id='ce9ab6a0'/>
    <pointer-type-def type-id='5d99c4b3' id='e4dd3ee7'/>
    <qualified-type-def type-id='e3cb4f4b' const='yes' id='a79a793b'/>
    <pointer-type-def type-id='a79a793b' id='e92c95c3'/>
    <qualified-type-def type-id='a880d704' const='yes' id='6a23db94'/>
    <pointer-type-def type-id='6a23db94' id='d472ec1a'/>
    <qualified-type-def type-id='d9a748a4' const='yes' id='d54cb374'/>
    <pointer-type-def type-id='d54cb374' id='25be5cfa'/>
    <qualified-type-def type-id='ebd0a2f2' const='yes' id='248ec8e2'/>
    <pointer-type-def type-id='248ec8e2' id='54c612d8'/>
    <qualified-type-def type-id='2a37728e' const='yes' id='fce4897e'/>
    <pointer-type-def type-id='fce4897e' id='6fc42f3c'/>
    <qualified-type-def type-id='bf8da65e' const='yes' id='3f862bee'/>
    <pointer-type-def type-id='3f862bee' id='c436e58c'/>
    <qualified-type-def type-id='f9a7f6e7' const='yes' id='fec295f7'/>
    <pointer-type-def type-id='fec295f7' id='e951eae7'/>
    <pointer-type-def type-id='c655c7fb' id='e9375217'/>
    <qualified-type-def type-id='b109bb47' const='yes' id='2b75b537'/>
    <pointer-type-def type-id='2b75b537' id='874c1ca7'/>
    <qualified-type-def type-id='f17cc714' const='yes' id='5d36f4e4'/>
    <pointer-type-def type-id='5d36f4e4' id='8b83604a'/>
    <qualified-type-def type-id='1d6b92a9' const='yes' id='03ecea79'/>
    <pointer-type-def type-id='03ecea79' id='80f4e0a9'/>
    <qualified-type-def type-id='4012e182' const='yes' id='e16794d2'/>
    <pointer-type-def type-id='e16794d2' id='ce0f8268'/>
    <qualified-type-def type-id='d0540c33' const='yes' id='d4aa7963'/>
    <pointer-type-def type-id='d4aa7963' id='115cedeb'/>
    <qualified-type-def type-id='70d10ca3' const='yes' id='f927b853'/>
    <pointer-type-def type-id='f927b853' id='b287667b'/>
    <qualified-type-def type-id='47a7cdbb' const='yes' id='804dc86b'/>
    <pointer-type-def type-id='804dc86b' id='3b723e53'/>
    <qualified-type-def type-id='1bf07beb' const='yes' id='3dff455b'/>
    <pointer-type-def type-id='3dff455b' id='09da50e3'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' id='a6798dcc'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' id='9f7200cf'/>
    <pointer-type-def type-id='95e126a4' id='b7c80345'/>
    <pointer-type-def type-id='a2a28d19' id='4b3a0d14'/>
    <pointer-type-def type-id='f96f97dc' id='9a418c5b'/>
    <pointer-type-def type-id='fa93f9fd' id='7fe4b4b6'/>
    <pointer-type-def type-id='7fe4b4b6' id='f1085194'/>
    <pointer-type-def type-id='d0f842b6' id='0871f6fd'/>
    <pointer-type-def type-id='8dec40c2' id='f29d077f'/>
    <pointer-type-def type-id='3663fe6f' id='7a71f99c'/>
    <pointer-type-def type-id='bb690614' id='f8bc3947'/>
    <pointer-type-def type-id='4ceee14c' id='a975b255'/>
    <pointer-type-def type-id='5b0c962d' id='189291c0'/>
    <pointer-type-def type-id='0cd27b49' id='a0cf25cc'/>
    <pointer-type-def type-id='3e626db7' id='6c93aa08'/>
    <pointer-type-def type-id='cf216367' id='5ff50cec'/>
    <pointer-type-def type-id='258ef87c' id='5662ed57'/>
    <pointer-type-def type-id='f8f2cb8c' id='2f9d4cbb'/>
    <pointer-type-def type-id='0c8669ad' id='bf4a9a0e'/>
    <pointer-type-def type-id='9598a87a' id='5f991349'/>
    <pointer-type-def type-id='70ddc526' id='66fe3645'/>
    <pointer-type-def type-id='021da4cf' id='26c991b0'/>
    <pointer-type-def type-id='0c39f6ed' id='a30e0d8e'/>
    <pointer-type-def type-id='a30e0d8e' id='531f792c'/>
    <pointer-type-def type-id='299d96a6' id='f0f65cc5'/>
    <pointer-type-def type-id='0d1802c4' id='5e4fe333'/>
    <pointer-type-def type-id='5e4fe333' id='90c2805b'/>
    <pointer-type-def type-id='bb7f31ff' id='e809f626'/>
    <pointer-type-def type-id='1116822e' id='2c3b1a0b'/>
    <pointer-type-def type-id='1b918f76' id='e1d86eb7'/>
    <pointer-type-def type-id='e1d86eb7' id='24b62127'/>
    <pointer-type-def type-id='8786119c' id='92b14f95'/>
    <pointer-type-def type-id='92b14f95' id='ac2089ad'/>
    <pointer-type-def type-id='17d6dbc1' id='041c0146'/>
    <pointer-type-def type-id='50914a4e' id='24678a51'/>
    <pointer-type-def type-id='e747f922' id='522d088f'/>
    <pointer-type-def type-id='5e50f0c5' id='cebea32a'/>
    <pointer-type-def type-id='d2da1085' id='dbf31b54'/>
    <pointer-type-def type-id='1c70b321' id='15801c92'/>
    <pointer-type-def type-id='a76f1335' id='969b97b8'/>
    <pointer-type-def type-id='839f62c9' id='8ffcae7e'/>
    <pointer-type-def type-id='c6930ffb' id='4690a036'/>
    <pointer-type-def type-id='a800f7a5' id='ecaf5c1a'/>
    <pointer-type-def type-id='3a6b4ffe' id='e4abfc27'/>
    <pointer-type-def type-id='a287ffca' id='b977a053'/>
    <pointer-type-def type-id='68700582' id='04eb6b1d'/>
    <pointer-type-def type-id='7afdf9ba' id='5ca37a63'/>
    <pointer-type-def type-id='dd4119e4' id='a9ad9543'/>
    <pointer-type-def type-id='5dc02af9' id='9a5e458e'/>
    <pointer-type-def type-id='5ab69c33' id='3bd76664'/>
    <pointer-type-def type-id='0d77f8c0' id='84cb39ff'/>
    <pointer-type-def type-id='d76a3aad' id='b2c2f5ac'/>
    <pointer-type-def type-id='2517e806' id='d8d84ed3'/>
    <pointer-type-def type-id='e3b06e65' id='26a83de0'/>
    <pointer-type-def type-id='26a83de0' id='a4d944fe'/>
    <pointer-type-def type-id='3497aac0' id='81146d93'/>
    <pointer-type-def type-id='7521e980' id='8c83793d'/>
    <pointer-type-def type-id='29ee837d' id='369896cc'/>
    <pointer-type-def type-id='30a2ac30' id='b62e0d43'/>
    <pointer-type-def type-id='23b96989' id='21622772'/>
    <pointer-type-def type-id='6d211279' id='6af82850'/>
    <pointer-type-def type-id='38f8ce6e' id='dc75e58f'/>
    <pointer-type-def type-id='ccac77a7' id='b1208a0a'/>
    <pointer-type-def type-id='f3c26fd6' id='4cd8f765'/>
    <pointer-type-def type-id='6015c0bf' id='5f653050'/>
    <pointer-type-def type-id='5c1ec351' id='70a97640'/>
    <pointer-type-def type-id='9c511792' id='13450c63'/>
    <pointer-type-def type-id='83e340f4' id='9409aaa5'/>
    <pointer-type-def type-id='5b647daf' id='a9ad85a6'/>
    <pointer-type-def type-id='fb245159' id='2204adc2'/>
    <pointer-type-def type-id='6d59a1d5' id='c35f3de6'/>
    <pointer-type-def type-id='c35f3de6' id='5aee4824'/>
    <pointer-type-def type-id='44893b47' id='d356c37e'/>
    <pointer-type-def type-id='ec73dfc2' id='7b1494f1'/>
    <pointer-type-def type-id='1504a064' id='48060169'/>
    <pointer-type-def type-id='2d480435' id='cafc42bc'/>
    <pointer-type-def type-id='504200e6' id='f3d77727'/>
    <pointer-type-def type-id='ece6ea8f' id='e7916152'/>
    <pointer-type-def type-id='c949ca3c' id='afd0461f'/>
    <pointer-type-def type-id='2e297a5d' id='f7790a1a'/>
    <pointer-type-def type-id='fbb56ba6' id='93c7c0e5'/>
    <pointer-type-def type-id='1398c04f' id='894c64d0'/>
    <pointer-type-def type-id='5fd187d2' id='e6001ffb'/>
    <pointer-type-def type-id='aae9b386' id='6c70c985'/>
    <pointer-type-def type-id='02e64aaf' id='fb6493f0'/>
    <pointer-type-def type-id='0fe30118' id='a3b7ae7d'/>
    <pointer-type-def type-id='283fcd5d' id='fdd95782'/>
    <pointer-type-def type-id='8a6fff6a' id='6fb1c735'/>
    <pointer-type-def type-id='856721ef' id='d06e48d0'/>
    <pointer-type-def type-id='9d59e894' id='78eccef3'/>
    <pointer-type-def type-id='1fe1d54e' id='dbb08695'/>
    <pointer-type-def type-id='6d82af07' id='6c6be700'/>
    <pointer-type-def type-id='6c3b59a4' id='e3f4af29'/>
    <pointer-type-def type-id='386e6d75' id='027a937c'/>
    <pointer-type-def type-id='9b270d2f' id='4ee9de28'/>
    <pointer-type-def type-id='9a7a07d4' id='5e8e2adb'/>
    <pointer-type-def type-id='a40073bc' id='f11f4da7'/>
    <pointer-type-def type-id='e6176738' id='ccad124f'/>
    <pointer-type-def type-id='0cf40985' id='cb3dead6'/>
    <pointer-type-def type-id='5a2bae42' id='69063261'/>
    <pointer-type-def type-id='b4c1030d' id='e4b75210'/>
    <pointer-type-def type-id='09d87f5a' id='a9239333'/>
    <pointer-type-def type-id='4774f3f6' id='259d33db'/>
    <pointer-type-def type-id='021b5a5f' id='05d989de'/>
    <pointer-type-def type-id='d8edba13' id='3c06928c'/>
    <pointer-type-def type-id='de3c6520' id='25f7e377'/>
    <pointer-type-def type-id='366b1ab8' id='43f63e63'/>
    <pointer-type-def type-id='759b2d91' id='62ef1216'/>
    <pointer-type-def type-id='b383c548' id='579a028f'/>
    <pointer-type-def type-id='d36f7be1' id='8afa310a'/>
    <pointer-type-def type-id='3d661099' id='9369439e'/>
    <pointer-type-def type-id='1359dc06' id='2f37ec33'/>
    <pointer-type-def type-id='0caaf62a' id='58a8dc21'/>
    <pointer-type-def type-id='b7e97229' id='6e2b6c62'/>
    <pointer-type-def type-id='30666350' id='cca78a8b'/>
    <pointer-type-def type-id='542e1019' id='6b6f4e0e'/>
    <pointer-type-def type-id='b8a9c762' id='010642c7'/>
    <pointer-type-def type-id='d1b2b6c7' id='b8006192'/>
    <pointer-type-def type-id='d0559d5c' id='4a38b705'/>
    <pointer-type-def type-id='8674a210' id='f845c563'/>
    <pointer-type-def type-id='f990a6c7' id='5dca6bbc'/>
    <pointer-type-def type-id='a1b4f64d' id='3ebc276e'/>
    <pointer-type-def type-id='c5dcee1a' id='d31af5bf'/>
    <pointer-type-def type-id='e3cb4f4b' id='e74852ba'/>
    <pointer-type-def type-id='e74852ba' id='a6d9f8b0'/>
    <pointer-type-def type-id='6bd2fb46' id='2c98d165'/>
    <pointer-type-def type-id='e19b64cd' id='53f3ba3a'/>
    <pointer-type-def type-id='6e53f224' id='49ed3eb3'/>
    <pointer-type-def type-id='a880d704' id='d23355fd'/>
    <pointer-type-def type-id='b9d33055' id='94808c38'/>
    <pointer-type-def type-id='f3717a02' id='a38cd3bf'/>
    <pointer-type-def type-id='2c1cc1f6' id='c350a5cd'/>
    <pointer-type-def type-id='d9a748a4' id='69eb8ed9'/>
    <pointer-type-def type-id='12b9f171' id='d9364e02'/>
    <pointer-type-def type-id='ebd0a2f2' id='4d4bbf51'/>
    <pointer-type-def type-id='2a37728e' id='57c75b3f'/>
    <pointer-type-def type-id='bf8da65e' id='80f54073'/>
    <pointer-type-def type-id='f9a7f6e7' id='584ad33e'/>
    <pointer-type-def type-id='5ec74fea' id='c232b647'/>
    <pointer-type-def type-id='6e00dac2' id='d842049d'/>
    <pointer-type-def type-id='778e957e' id='39c0b765'/>
    <pointer-type-def type-id='39c0b765' id='3960915d'/>
    <pointer-type-def type-id='b109bb47' id='7d0e1296'/>
    <pointer-type-def type-id='f17cc714' id='f1c96049'/>
    <pointer-type-def type-id='f1c96049' id='0302bbd9'/>
    <pointer-type-def type-id='1d6b92a9' id='f04753a2'/>
    <pointer-type-def type-id='4012e182' id='1ef98ec7'/>
    <pointer-type-def type-id='d0540c33' id='f49c4cc6'/>
    <pointer-type-def type-id='ceb9ae63' id='2cfef8f2'/>
    <pointer-type-def type-id='e1c2c84c' id='9c621fcf'/>
    <pointer-type-def type-id='70d10ca3' id='eb3edf0e'/>
    <pointer-type-def type-id='f16a7c48' id='404c16d3'/>
    <pointer-type-def type-id='47a7cdbb' id='02ac7302'/>
    <pointer-type-def type-id='5e2e4c4d' id='4ba90946'/>
    <pointer-type-def type-id='1bf07beb' id='cf2b8d48'/>
    <pointer-type-def type-id='43c5a46a' id='1546a8cc'/>
    <pointer-type-def type-id='83395c7a' id='80924284'/>
    <pointer-type-def type-id='f2983d04' id='d2588f5e'/>
    <pointer-type-def type-id='f2abd053' id='1cd0522f'/>
    <pointer-type-def type-id='60968be9' id='fadedbed'/>
    <pointer-type-def type-id='2e886f9f' id='a9e9ef1b'/>
    <pointer-type-def type-id='dc2a1f4b' id='4a40da07'/>
    <pointer-type-def type-id='7596b56b' id='f0c5316f'/>
    <pointer-type-def type-id='35ce59cd' id='16a261e1'/>
    <pointer-type-def type-id='c63c97b2' id='ffbe361c'/>
    <pointer-type-def type-id='78905549' id='45776555'/>
    <pointer-type-def type-id='f7a883b3' id='e0b9a15f'/>
    <pointer-type-def type-id='0ddad341' id='fe5875e5'/>
    <pointer-type-def type-id='a94131a4' id='140239ce'/>
    <pointer-type-def type-id='9a14c048' id='3f7f0db2'/>
    <pointer-type-def type-id='a0ace9a3' id='2dd2c9a7'/>
    <pointer-type-def type-id='e24ec035' id='fa1dac51'/>
    <pointer-type-def type-id='c9e1ac1d' id='d76a0499'/>
    <pointer-type-def type-id='dc631367' id='2fb75e8b'/>
    <pointer-type-def type-id='8c94382c' id='e63577c6'/>
    <pointer-type-def type-id='a174f71a' id='4e99404c'/>
    <pointer-type-def type-id='4d0ce4ee' id='82f76a58'/>
    <pointer-type-def type-id='2c8a4be7' id='83cf490b'/>
    <pointer-type-def type-id='8440b581' id='d58683cd'/>
    <pointer-type-def type-id='b491a632' id='6e4ba1ac'/>
    <pointer-type-def type-id='5e1de155' id='39c42999'/>
    <pointer-type-def type-id='c82744b1' id='79869515'/>
    <pointer-type-def type-id='419a4501' id='221d832d'/>
    <pointer-type-def type-id='e3117d7a' id='6f7fe854'/>
    <pointer-type-def type-id='dd1d7dfb' id='a43a0ebf'/>
    <pointer-type-def type-id='ed4d3859' id='101f348d'/>
    <pointer-type-def type-id='298e1a62' id='5928fcec'/>
    <pointer-type-def type-id='f5de4f79' id='8e64b98d'/>
    <pointer-type-def type-id='db92345b' id='9086ec77'/>
    <pointer-type-def type-id='f498b2ae' id='0a30bd30'/>
    <pointer-type-def type-id='6b02f97d' id='05322579'/>
    <pointer-type-def type-id='0f9d4b28' id='63a80cd2'/>
    <pointer-type-def type-id='f09e208b' id='0879801f'/>
    <pointer-type-def type-id='2822f979' id='c74c0d65'/>
    <pointer-type-def type-id='e7a22d6b' id='8ecfe2c7'/>
    <pointer-type-def type-id='1b228cea' id='3db99764'/>
    <pointer-type-def type-id='cfd11a7d' id='7d8d16b1'/>
    <pointer-type-def type-id='a02f07f9' id='f7aadd25'/>
    <pointer-type-def type-id='2c27903d' id='d5bf29a9'/>
    <pointer-type-def type-id='33afd694' id='0069a566'/>
    <pointer-type-def type-id='1a9b807f' id='bb668d9b'/>
    <pointer-type-def type-id='59ca07d7' id='dd81889b'/>
    <pointer-type-def type-id='014ccd5f' id='e2d2d4c3'/>
    <pointer-type-def type-id='f55fa719' id='cbe3fbbd'/>
    <pointer-type-def type-id='e20ae296' id='28e29978'/>
    <pointer-type-def type-id='edf552f4' id='bbf6d9a6'/>
    <pointer-type-def type-id='52706705' id='d0c748b9'/>
    <pointer-type-def type-id='86780147' id='8ab32863'/>
    <pointer-type-def type-id='8de68d50' id='3916502a'/>
    <pointer-type-def type-id='999d207a' id='1eb6025c'/>
    <pointer-type-def type-id='08abfda2' id='5a0fa08c'/>
    <pointer-type-def type-id='67c006bd' id='0c9c7821'/>
    <pointer-type-def type-id='1f107c46' id='fb1e2a80'/>
    <pointer-type-def type-id='d152a1b0' id='5ca8b6ca'/>
    <pointer-type-def type-id='fb8de47a' id='c6a8b7b4'/>
    <pointer-type-def type-id='480b1cd4' id='0dc82536'/>
    <pointer-type-def type-id='f79a804e' id='aaf609e0'/>
    <pointer-type-def type-id='4d815ff2' id='7a3ba334'/>
    <pointer-type-def type-id='6884dada' id='a5e87434'/>
    <pointer-type-def type-id='d1508260' id='8ac8837a'/>
    <pointer-type-def type-id='fa3b54e5' id='6a97a7d1'/>
    <pointer-type-def type-id='f2c354f0' id='bb7d2aea'/>
    <pointer-type-def type-id='e28decc6' id='7b88de48'/>
    <pointer-type-def type-id='d39d2068' id='071f73aa'/>
    <pointer-type-def type-id='6446e3fb' id='43087ef7'/>
    <pointer-type-def type-id='c5583c64' id='186e6bee'/>
    <pointer-type-def type-id='73e8014e' id='bf2de218'/>
    <pointer-type-def type-id='63bad7c3' id='d1eec3b7'/>
    <pointer-type-def type-id='3e1dd55f' id='11f6183b'/>
    <pointer-type-def type-id='47048eb9' id='dff691bd'/>
    <pointer-type-def type-id='0de6f0ce' id='a2ae89b0'/>
    <pointer-type-def type-id='25678d46' id='c76fe748'/>
    <pointer-type-def type-id='39353ce1' id='652229ed'/>
    <pointer-type-def type-id='7ef89759' id='dc73e27d'/>
    <pointer-type-def type-id='a55dd7aa' id='809f732c'/>
    <pointer-type-def type-id='50847b70' id='14ed9082'/>
    <pointer-type-def type-id='6a43620d' id='ddd01a91'/>
    <pointer-type-def type-id='b539f020' id='2a06032a'/>
    <pointer-type-def type-id='e294b3dc' id='df6d8a6e'/>
    <pointer-type-def type-id='3f492068' id='413d47b2'/>
    <pointer-type-def type-id='c59a670d' id='6075ee49'/>
    <pointer-type-def type-id='17431ed2' id='3cca4624'/>
    <pointer-type-def type-id='b2f2a077' id='dd2d428b'/>
    <pointer-type-def type-id='416c9afe' id='9a7520f0'/>
    <pointer-type-def type-id='d86be379' id='6ac3eaed'/>
    <pointer-type-def type-id='2ea97d28' id='caa804f2'/>
    <pointer-type-def type-id='f5ee4e30' id='34d25fca'/>
    <pointer-type-def type-id='5fca54ee' id='08ab81d0'/>
    <pointer-type-def type-id='dd42fdd9' id='e44291a5'/>
    <pointer-type-def type-id='bf02503d' id='09f9c099'/>
    <pointer-type-def type-id='21f1cb15' id='3d0c6bd1'/>
    <pointer-type-def type-id='aa8da4c4' id='7e5eb056'/>
    <pointer-type-def type-id='afb27d19' id='34c3452d'/>
    <pointer-type-def type-id='e04b6dc2' id='49910f14'/>
    <pointer-type-def type-id='a8caacf2' id='5ca514c4'/>
    <pointer-type-def type-id='8f3b2109' id='aff3581d'/>
    <pointer-type-def type-id='e49c22b2' id='d899dc94'/>
    <pointer-type-def type-id='09677e76' id='6ec0faf0'/>
    <pointer-type-def type-id='634084dd' id='eb0a6171'/>
    <pointer-type-def type-id='e1700c54' id='53aa200e'/>
    <pointer-type-def type-id='ae2eaa42' id='0838a534'/>
    <pointer-type-def type-id='5e26b52a' id='f3740d7c'/>
    <pointer-type-def type-id='6669e44c' id='08752bb6'/>
    <pointer-type-def type-id='852177ec' id='71e8c58e'/>
    <pointer-type-def type-id='6b5e1687' id='6689cd43'/>
    <pointer-type-def type-id='d94a6c82' id='19119c7c'/>
    <pointer-type-def type-id='bc750c92' id='5d1dd8bc'/>
    <pointer-type-def type-id='9c313c2d' id='5d6479ae'/>
    <pointer-type-def type-id='baca2ce4' id='e2866076'/>
    <pointer-type-def type-id='191ceba3' id='cd139a37'/>
    <pointer-type-def type-id='9b3a2b03' id='98c76f5f'/>
    <pointer-type-def type-id='7e02baf4' id='22f3369e'/>
    <pointer-type-def type-id='98c099d4' id='4170d9a6'/>
    <pointer-type-def type-id='0ed9c8ea' id='d5c2624c'/>
    <pointer-type-def type-id='d38efbf5' id='6d67f461'/>
    <pointer-type-def type-id='420e718f' id='7649082b'/>
    <pointer-type-def type-id='7218e2eb' id='71dc52e7'/>
    <pointer-type-def type-id='ea5db419' id='41ea4365'/>
    <pointer-type-def type-id='8eaa03de' id='f4c23198'/>
    <pointer-type-def type-id='2f5533fa' id='d141ca74'/>
    <pointer-type-def type-id='c5c76c9c' id='b7f9d8e6'/>
    <pointer-type-def type-id='2ff230d4' id='49ceadfe'/>
    <pointer-type-def type-id='6fa8e6eb' id='246f2bb7'/>
    <pointer-type-def type-id='ee41d204' id='c40c89de'/>
    <pointer-type-def type-id='7feb78c7' id='3f7fe1cb'/>
    <pointer-type-def type-id='cd6bfc6c' id='e0b2b4b6'/>
    <pointer-type-def type-id='7d67c52d' id='e62c4a99'/>
    <pointer-type-def type-id='80a0d3f5' id='8e5496a9'/>
    <pointer-type-def type-id='c039af2e' id='debb4ee8'/>
    <pointer-type-def type-id='ef09b006' id='25b36430'/>
    <pointer-type-def type-id='48b5725f' id='eaa32e2f'/>
    <pointer-type-def type-id='2e676308' id='134b8c22'/>
    <pointer-type-def type-id='9356ce5a' id='3162ab1c'/>
    <pointer-type-def type-id='f19d9e7f' id='c7438793'/>
    <pointer-type-def type-id='4e6ceac0' id='62610d2a'/>
    <pointer-type-def type-id='372c10fc' id='71b26e6e'/>
    <pointer-type-def type-id='eaa32e2f' id='63e171df'/>
    <class-decl name='larder_asset' is-struct='yes' visibility='default' is-declaration-only='yes' id='9f2729a0'/>
    <class-decl name='larder_batch' is-struct='yes' visibility='default' is-declaration-only='yes' id='23fc7d68'/>
    <class-decl name='larder_blob' is-struct='yes' visibility='default' is-declaration-only='yes' id='151896e3'/>
    <class-decl name='larder_catalog' is-struct='yes' visibility='default' is-declaration-only='yes' id='c622782f'/>
    <class-decl name='larder_content' is-struct='yes' visibility='default' is-declaration-only='yes' id='9e45f7d5'/>
    <class-decl name='larder_host' is-struct='yes' visibility='default' is-declaration-only='yes' id='47c61102'/>
    <class-decl name='larder_listing' is-struct='yes' visibility='default' is-declaration-only='yes' id='28b68530'/>
    <class-decl name='larder_problems' is-struct='yes' visibility='default' is-declaration-only='yes' id='8246e01c'/>
    <class-decl name='larder_source' is-struct='yes' visibility='default' is-declaration-only='yes' id='1bf327b5'/>
    <class-decl name='larder_store' is-struct='yes' visibility='default' is-declaration-only='yes' id='bc11ea91'/>
    <type-decl name='void' id='48b5725f'/>
    <var-decl name='function_larder_abi_version' type-id='0838a534' mangled-name='function_larder_abi_version' visibility='default' elf-symbol-id='function_larder_abi_version'/>
    <var-decl name='function_larder_asset_data' type-id='134b8c22' mangled-name='function_larder_asset_data' visibility='default' elf-symbol-id='function_larder_asset_data'/>
    <var-decl name='function_larder_asset_describe' type-id='ffbe361c' mangled-name='function_larder_asset_describe' visibility='default' elf-symbol-id='function_larder_asset_describe'/>
    <var-decl name='function_larder_asset_inputs' type-id='e0b9a15f' mangled-name='function_larder_asset_inputs' visibility='default' elf-symbol-id='function_larder_asset_inputs'/>
    <var-decl name='function_larder_asset_json' type-id='fe5875e5' mangled-name='function_larder_asset_json' visibility='default' elf-symbol-id='function_larder_asset_json'/>
    <var-decl name='function_larder_asset_label' type-id='53aa200e' mangled-name='function_larder_asset_label' visibility='default' elf-symbol-id='function_larder_asset_label'/>
    <var-decl name='function_larder_asset_make' type-id='5a0fa08c' mangled-name='function_larder_asset_make' visibility='default' elf-symbol-id='function_larder_asset_make'/>
    <var-decl name='function_larder_asset_part' type-id='d76a0499' mangled-name='function_larder_asset_part' visibility='default' elf-symbol-id='function_larder_asset_part'/>
    <var-decl name='function_larder_asset_release' type-id='cd139a37' mangled-name='function_larder_asset_release' visibility='default' elf-symbol-id='function_larder_asset_release'/>
    <var-decl name='function_larder_asset_retain' type-id='cd139a37' mangled-name='function_larder_asset_retain' visibility='default' elf-symbol-id='function_larder_asset_retain'/>
    <var-decl name='function_larder_asset_warnings' type-id='45776555' mangled-name='function_larder_asset_warnings' visibility='default' elf-symbol-id='function_larder_asset_warnings'/>
    <var-decl name='function_larder_batch_add' type-id='2fb75e8b' mangled-name='function_larder_batch_add' visibility='default' elf-symbol-id='function_larder_batch_add'/>
    <var-decl name='function_larder_batch_add_folder' type-id='e63577c6' mangled-name='function_larder_batch_add_folder' visibility='default' elf-symbol-id='function_larder_batch_add_folder'/>
    <var-decl name='function_larder_batch_cancel' type-id='98c76f5f' mangled-name='function_larder_batch_cancel' visibility='default' elf-symbol-id='function_larder_batch_cancel'/>
    <var-decl name='function_larder_batch_create' type-id='413d47b2' mangled-name='function_larder_batch_create' visibility='default' elf-symbol-id='function_larder_batch_create'/>
    <var-decl name='function_larder_batch_free' type-id='98c76f5f' mangled-name='function_larder_batch_free' visibility='default' elf-symbol-id='function_larder_batch_free'/>
    <var-decl name='function_larder_batch_progress' type-id='140239ce' mangled-name='function_larder_batch_progress' visibility='default' elf-symbol-id='function_larder_batch_progress'/>
    <var-decl name='function_larder_batch_result' type-id='3f7f0db2' mangled-name='function_larder_batch_result' visibility='default' elf-symbol-id='function_larder_batch_result'/>
    <var-decl name='function_larder_batch_wait' type-id='4e99404c' mangled-name='function_larder_batch_wait' visibility='default' elf-symbol-id='function_larder_batch_wait'/>
    <var-decl name='function_larder_blob_bytes' type-id='f0c5316f' mangled-name='function_larder_blob_bytes' visibility='default' elf-symbol-id='function_larder_blob_bytes'/>
    <var-decl name='function_larder_blob_free' type-id='22f3369e' mangled-name='function_larder_blob_free' visibility='default' elf-symbol-id='function_larder_blob_free'/>
    <var-decl name='function_larder_catalog_format' type-id='28a17489' mangled-name='function_larder_catalog_format' visibility='default' elf-symbol-id='function_larder_catalog_format'/>
    <var-decl name='function_larder_catalog_free' type-id='4170d9a6' mangled-name='function_larder_catalog_free' visibility='default' elf-symbol-id='function_larder_catalog_free'/>
    <var-decl name='function_larder_catalog_kind' type-id='1111c2a6' mangled-name='function_larder_catalog_kind' visibility='default' elf-symbol-id='function_larder_catalog_kind'/>
    <var-decl name='function_larder_catalog_plugin' type-id='168bf2dd' mangled-name='function_larder_catalog_plugin' visibility='default' elf-symbol-id='function_larder_catalog_plugin'/>
    <var-decl name='function_larder_catalog_service' type-id='e9375217' mangled-name='function_larder_catalog_service' visibility='default' elf-symbol-id='function_larder_catalog_service'/>
    <var-decl name='function_larder_check' type-id='82f76a58' mangled-name='function_larder_check' visibility='default' elf-symbol-id='function_larder_check'/>
    <var-decl name='function_larder_content_check_layers' type-id='79869515' mangled-name='function_larder_content_check_layers' visibility='default' elf-symbol-id='function_larder_content_check_layers'/>
    <var-decl name='function_larder_content_create' type-id='28e29978' mangled-name='function_larder_content_create' visibility='default' elf-symbol-id='function_larder_content_create'/>
    <var-decl name='function_larder_content_destroy' type-id='d5c2624c' mangled-name='function_larder_content_destroy' visibility='default' elf-symbol-id='function_larder_content_destroy'/>
    <var-decl name='function_larder_content_find' type-id='05322579' mangled-name='function_larder_content_find' visibility='default' elf-symbol-id='function_larder_content_find'/>
    <var-decl name='function_larder_content_list' type-id='8e64b98d' mangled-name='function_larder_content_list' visibility='default' elf-symbol-id='function_larder_content_list'/>
    <var-decl name='function_larder_content_mount' type-id='221d832d' mangled-name='function_larder_content_mount' visibility='default' elf-symbol-id='function_larder_content_mount'/>
    <var-decl name='function_larder_content_move' type-id='101f348d' mangled-name='function_larder_content_move' visibility='default' elf-symbol-id='function_larder_content_move'/>
    <var-decl name='function_larder_content_open' type-id='0a30bd30' mangled-name='function_larder_content_open' visibility='default' elf-symbol-id='function_larder_content_open'/>
    <var-decl name='function_larder_content_read' type-id='9086ec77' mangled-name='function_larder_content_read' visibility='default' elf-symbol-id='function_larder_content_read'/>
    <var-decl name='function_larder_content_refresh' type-id='79869515' mangled-name='function_larder_content_refresh' visibility='default' elf-symbol-id='function_larder_content_refresh'/>
    <var-decl name='function_larder_content_unmount' type-id='a43a0ebf' mangled-name='function_larder_content_unmount' visibility='default' elf-symbol-id='function_larder_content_unmount'/>
    <var-decl name='function_larder_content_watch' type-id='6f7fe854' mangled-name='function_larder_content_watch' visibility='default' elf-symbol-id='function_larder_content_watch'/>
    <var-decl name='function_larder_cook' type-id='5928fcec' mangled-name='function_larder_cook' visibility='default' elf-symbol-id='function_larder_cook'/>
    <var-decl name='function_larder_decode' type-id='83cf490b' mangled-name='function_larder_decode' visibility='default' elf-symbol-id='function_larder_decode'/>
    <var-decl name='function_larder_decode_bytes' type-id='1eb6025c' mangled-name='function_larder_decode_bytes' visibility='default' elf-symbol-id='function_larder_decode_bytes'/>
    <var-decl name='function_larder_decode_disk_file' type-id='3916502a' mangled-name='function_larder_decode_disk_file' visibility='default' elf-symbol-id='function_larder_decode_disk_file'/>
    <var-decl name='function_larder_decode_folder' type-id='d58683cd' mangled-name='function_larder_decode_folder' visibility='default' elf-symbol-id='function_larder_decode_folder'/>
    <var-decl name='function_larder_encode' type-id='0c9c7821' mangled-name='function_larder_encode' visibility='default' elf-symbol-id='function_larder_encode'/>
    <var-decl name='function_larder_host_add_plugin' type-id='8ab32863' mangled-name='function_larder_host_add_plugin' visibility='default' elf-symbol-id='function_larder_host_add_plugin'/>
    <var-decl name='function_larder_host_catalog' type-id='c6a8b7b4' mangled-name='function_larder_host_catalog' visibility='default' elf-symbol-id='function_larder_host_catalog'/>
    <var-decl name='function_larder_host_create' type-id='2dd2c9a7' mangled-name='function_larder_host_create' visibility='default' elf-symbol-id='function_larder_host_create'/>
    <var-decl name='function_larder_host_destroy' type-id='6d67f461' mangled-name='function_larder_host_destroy' visibility='default' elf-symbol-id='function_larder_host_destroy'/>
    <var-decl name='function_larder_host_load_plugins' type-id='6a97a7d1' mangled-name='function_larder_host_load_plugins' visibility='default' elf-symbol-id='function_larder_host_load_plugins'/>
    <var-decl name='function_larder_host_reload_plugin' type-id='a5e87434' mangled-name='function_larder_host_reload_plugin' visibility='default' elf-symbol-id='function_larder_host_reload_plugin'/>
    <var-decl name='function_larder_host_remove_plugin' type-id='a5e87434' mangled-name='function_larder_host_remove_plugin' visibility='default' elf-symbol-id='function_larder_host_remove_plugin'/>
    <var-decl name='function_larder_host_set_format_cap' type-id='8ac8837a' mangled-name='function_larder_host_set_format_cap' visibility='default' elf-symbol-id='function_larder_host_set_format_cap'/>
    <var-decl name='function_larder_host_start_trace' type-id='0dc82536' mangled-name='function_larder_host_start_trace' visibility='default' elf-symbol-id='function_larder_host_start_trace'/>
    <var-decl name='function_larder_host_stop_trace' type-id='5ca8b6ca' mangled-name='function_larder_host_stop_trace' visibility='default' elf-symbol-id='function_larder_host_stop_trace'/>
    <var-decl name='function_larder_host_watch_decodes' type-id='bbf6d9a6' mangled-name='function_larder_host_watch_decodes' visibility='default' elf-symbol-id='function_larder_host_watch_decodes'/>
    <var-decl name='function_larder_list_kind' type-id='6e4ba1ac' mangled-name='function_larder_list_kind' visibility='default' elf-symbol-id='function_larder_list_kind'/>
    <var-decl name='function_larder_listing_at' type-id='fb7e5cc7' mangled-name='function_larder_listing_at' visibility='default' elf-symbol-id='function_larder_listing_at'/>
    <var-decl name='function_larder_listing_count' type-id='f3740d7c' mangled-name='function_larder_listing_count' visibility='default' elf-symbol-id='function_larder_listing_count'/>
    <var-decl name='function_larder_listing_free' type-id='7649082b' mangled-name='function_larder_listing_free' visibility='default' elf-symbol-id='function_larder_listing_free'/>
    <var-decl name='function_larder_nearest_name' type-id='6689cd43' mangled-name='function_larder_nearest_name' visibility='default' elf-symbol-id='function_larder_nearest_name'/>
    <var-decl name='function_larder_path_is_hidden' type-id='1cd0522f' mangled-name='function_larder_path_is_hidden' visibility='default' elf-symbol-id='function_larder_path_is_hidden'/>
    <var-decl name='function_larder_problems_add' type-id='bb7d2aea' mangled-name='function_larder_problems_add' visibility='default' elf-symbol-id='function_larder_problems_add'/>
    <var-decl name='function_larder_problems_at' type-id='e4dd3ee7' mangled-name='function_larder_problems_at' visibility='default' elf-symbol-id='function_larder_problems_at'/>
    <var-decl name='function_larder_problems_count' type-id='08752bb6' mangled-name='function_larder_problems_count' visibility='default' elf-symbol-id='function_larder_problems_count'/>
    <var-decl name='function_larder_problems_free' type-id='71dc52e7' mangled-name='function_larder_problems_free' visibility='default' elf-symbol-id='function_larder_problems_free'/>
    <var-decl name='function_larder_problems_line' type-id='8f0e936d' mangled-name='function_larder_problems_line' visibility='default' elf-symbol-id='function_larder_problems_line'/>
    <var-decl name='function_larder_scope_adopt' type-id='3cca4624' mangled-name='function_larder_scope_adopt' visibility='default' elf-symbol-id='function_larder_scope_adopt'/>
    <var-decl name='function_larder_scope_create' type-id='dd2d428b' mangled-name='function_larder_scope_create' visibility='default' elf-symbol-id='function_larder_scope_create'/>
    <var-decl name='function_larder_scope_dispose' type-id='df6d8a6e' mangled-name='function_larder_scope_dispose' visibility='default' elf-symbol-id='function_larder_scope_dispose'/>
    <var-decl name='function_larder_scope_holdings' type-id='9a7520f0' mangled-name='function_larder_scope_holdings' visibility='default' elf-symbol-id='function_larder_scope_holdings'/>
    <var-decl name='function_larder_scope_load' type-id='2a06032a' mangled-name='function_larder_scope_load' visibility='default' elf-symbol-id='function_larder_scope_load'/>
    <var-decl name='function_larder_scope_release' type-id='6075ee49' mangled-name='function_larder_scope_release' visibility='default' elf-symbol-id='function_larder_scope_release'/>
    <var-decl name='function_larder_scope_take' type-id='2a06032a' mangled-name='function_larder_scope_take' visibility='default' elf-symbol-id='function_larder_scope_take'/>
    <var-decl name='function_larder_source_open' type-id='7a3ba334' mangled-name='function_larder_source_open' visibility='default' elf-symbol-id='function_larder_source_open'/>
    <var-decl name='function_larder_source_open_list' type-id='d0c748b9' mangled-name='function_larder_source_open_list' visibility='default' elf-symbol-id='function_larder_source_open_list'/>
    <var-decl name='function_larder_source_open_memory' type-id='aaf609e0' mangled-name='function_larder_source_open_memory' visibility='default' elf-symbol-id='function_larder_source_open_memory'/>
    <var-decl name='function_larder_source_open_stream' type-id='fb1e2a80' mangled-name='function_larder_source_open_stream' visibility='default' elf-symbol-id='function_larder_source_open_stream'/>
    <var-decl name='function_larder_source_release' type-id='f4c23198' mangled-name='function_larder_source_release' visibility='default' elf-symbol-id='function_larder_source_release'/>
    <var-decl name='function_larder_store_create' type-id='39c42999' mangled-name='function_larder_store_create' visibility='default' elf-symbol-id='function_larder_store_create'/>
    <var-decl name='function_larder_store_destroy' type-id='d141ca74' mangled-name='function_larder_store_destroy' visibility='default' elf-symbol-id='function_larder_store_destroy'/>
    <var-decl name='function_larder_store_follow' type-id='16a261e1' mangled-name='function_larder_store_follow' visibility='default' elf-symbol-id='function_larder_store_follow'/>
    <var-decl name='function_larder_store_get' type-id='3162ab1c' mangled-name='function_larder_store_get' visibility='default' elf-symbol-id='function_larder_store_get'/>
    <var-decl name='function_larder_store_pin' type-id='ddd01a91' mangled-name='function_larder_store_pin' visibility='default' elf-symbol-id='function_larder_store_pin'/>
    <var-decl name='function_larder_store_scopes' type-id='6ac3eaed' mangled-name='function_larder_store_scopes' visibility='default' elf-symbol-id='function_larder_store_scopes'/>
    <var-decl name='function_larder_store_update' type-id='14ed9082' mangled-name='function_larder_store_update' visibility='default' elf-symbol-id='function_larder_store_update'/>
    <var-decl name='type_larder_allocator' type-id='b7c80345' mangled-name='type_larder_allocator' visibility='default' elf-symbol-id='type_larder_allocator'/>
    <var-decl name='type_larder_archive_output' type-id='4b3a0d14' mangled-name='type_larder_archive_output' visibility='default' elf-symbol-id='type_larder_archive_output'/>
    <var-decl name='type_larder_archive_type' type-id='9a418c5b' mangled-name='type_larder_archive_type' visibility='default' elf-symbol-id='type_larder_archive_type'/>
    <var-decl name='type_larder_asset_info' type-id='0871f6fd' mangled-name='type_larder_asset_info' visibility='default' elf-symbol-id='type_larder_asset_info'/>
    <var-decl name='type_larder_atlas' type-id='f29d077f' mangled-name='type_larder_atlas' visibility='default' elf-symbol-id='type_larder_atlas'/>
    <var-decl name='type_larder_atlas_animation' type-id='7a71f99c' mangled-name='type_larder_atlas_animation' visibility='default' elf-symbol-id='type_larder_atlas_animation'/>
    <var-decl name='type_larder_atlas_animations' type-id='f8bc3947' mangled-name='type_larder_atlas_animations' visibility='default' elf-symbol-id='type_larder_atlas_animations'/>
    <var-decl name='type_larder_atlas_frame' type-id='a975b255' mangled-name='type_larder_atlas_frame' visibility='default' elf-symbol-id='type_larder_atlas_frame'/>
    <var-decl name='type_larder_atlas_frames' type-id='189291c0' mangled-name='type_larder_atlas_frames' visibility='default' elf-symbol-id='type_larder_atlas_frames'/>
    <var-decl name='type_larder_atlas_rect' type-id='a0cf25cc' mangled-name='type_larder_atlas_rect' visibility='default' elf-symbol-id='type_larder_atlas_rect'/>
    <var-decl name='type_larder_atlas_slice' type-id='6c93aa08' mangled-name='type_larder_atlas_slice' visibility='default' elf-symbol-id='type_larder_atlas_slice'/>
    <var-decl name='type_larder_atlas_slice_key' type-id='5ff50cec' mangled-name='type_larder_atlas_slice_key' visibility='default' elf-symbol-id='type_larder_atlas_slice_key'/>
    <var-decl name='type_larder_atlas_slice_keys' type-id='5662ed57' mangled-name='type_larder_atlas_slice_keys' visibility='default' elf-symbol-id='type_larder_atlas_slice_keys'/>
    <var-decl name='type_larder_atlas_slices' type-id='2f9d4cbb' mangled-name='type_larder_atlas_slices' visibility='default' elf-symbol-id='type_larder_atlas_slices'/>
    <var-decl name='type_larder_atlas_tag' type-id='bf4a9a0e' mangled-name='type_larder_atlas_tag' visibility='default' elf-symbol-id='type_larder_atlas_tag'/>
    <var-decl name='type_larder_atlas_tags' type-id='5f991349' mangled-name='type_larder_atlas_tags' visibility='default' elf-symbol-id='type_larder_atlas_tags'/>
    <var-decl name='type_larder_audio_loop' type-id='66fe3645' mangled-name='type_larder_audio_loop' visibility='default' elf-symbol-id='type_larder_audio_loop'/>
    <var-decl name='type_larder_audio_loops' type-id='26c991b0' mangled-name='type_larder_audio_loops' visibility='default' elf-symbol-id='type_larder_audio_loops'/>
    <var-decl name='type_larder_binary' type-id='f0f65cc5' mangled-name='type_larder_binary' visibility='default' elf-symbol-id='type_larder_binary'/>
    <var-decl name='type_larder_bytes' type-id='2c3b1a0b' mangled-name='type_larder_bytes' visibility='default' elf-symbol-id='type_larder_bytes'/>
    <var-decl name='type_larder_content_options' type-id='041c0146' mangled-name='type_larder_content_options' visibility='default' elf-symbol-id='type_larder_content_options'/>
    <var-decl name='type_larder_cook_options' type-id='24678a51' mangled-name='type_larder_cook_options' visibility='default' elf-symbol-id='type_larder_cook_options'/>
    <var-decl name='type_larder_cross_check' type-id='522d088f' mangled-name='type_larder_cross_check' visibility='default' elf-symbol-id='type_larder_cross_check'/>
    <var-decl name='type_larder_decode_cx' type-id='cebea32a' mangled-name='type_larder_decode_cx' visibility='default' elf-symbol-id='type_larder_decode_cx'/>
    <var-decl name='type_larder_decode_watch' type-id='dbf31b54' mangled-name='type_larder_decode_watch' visibility='default' elf-symbol-id='type_larder_decode_watch'/>
    <var-decl name='type_larder_encode_cx' type-id='15801c92' mangled-name='type_larder_encode_cx' visibility='default' elf-symbol-id='type_larder_encode_cx'/>
    <var-decl name='type_larder_enumerator' type-id='969b97b8' mangled-name='type_larder_enumerator' visibility='default' elf-symbol-id='type_larder_enumerator'/>
    <var-decl name='type_larder_event' type-id='8ffcae7e' mangled-name='type_larder_event' visibility='default' elf-symbol-id='type_larder_event'/>
    <var-decl name='type_larder_f32s' type-id='4690a036' mangled-name='type_larder_f32s' visibility='default' elf-symbol-id='type_larder_f32s'/>
    <var-decl name='type_larder_field' type-id='ecaf5c1a' mangled-name='type_larder_field' visibility='default' elf-symbol-id='type_larder_field'/>
    <var-decl name='type_larder_file_info' type-id='e4abfc27' mangled-name='type_larder_file_info' visibility='default' elf-symbol-id='type_larder_file_info'/>
    <var-decl name='type_larder_file_list' type-id='b977a053' mangled-name='type_larder_file_list' visibility='default' elf-symbol-id='type_larder_file_list'/>
    <var-decl name='type_larder_font' type-id='04eb6b1d' mangled-name='type_larder_font' visibility='default' elf-symbol-id='type_larder_font'/>
    <var-decl name='type_larder_font_settings' type-id='5ca37a63' mangled-name='type_larder_font_settings' visibility='default' elf-symbol-id='type_larder_font_settings'/>
    <var-decl name='type_larder_format' type-id='a9ad9543' mangled-name='type_larder_format' visibility='default' elf-symbol-id='type_larder_format'/>
    <var-decl name='type_larder_format_info' type-id='9a5e458e' mangled-name='type_larder_format_info' visibility='default' elf-symbol-id='type_larder_format_info'/>
    <var-decl name='type_larder_glyph' type-id='3bd76664' mangled-name='type_larder_glyph' visibility='default' elf-symbol-id='type_larder_glyph'/>
    <var-decl name='type_larder_glyphs' type-id='84cb39ff' mangled-name='type_larder_glyphs' visibility='default' elf-symbol-id='type_larder_glyphs'/>
    <var-decl name='type_larder_handle' type-id='b2c2f5ac' mangled-name='type_larder_handle' visibility='default' elf-symbol-id='type_larder_handle'/>
    <var-decl name='type_larder_holding' type-id='d8d84ed3' mangled-name='type_larder_holding' visibility='default' elf-symbol-id='type_larder_holding'/>
    <var-decl name='type_larder_host_options' type-id='81146d93' mangled-name='type_larder_host_options' visibility='default' elf-symbol-id='type_larder_host_options'/>
    <var-decl name='type_larder_image' type-id='8c83793d' mangled-name='type_larder_image' visibility='default' elf-symbol-id='type_larder_image'/>
    <var-decl name='type_larder_image_info' type-id='369896cc' mangled-name='type_larder_image_info' visibility='default' elf-symbol-id='type_larder_image_info'/>
    <var-decl name='type_larder_image_settings' type-id='b62e0d43' mangled-name='type_larder_image_settings' visibility='default' elf-symbol-id='type_larder_image_settings'/>
    <var-decl name='type_larder_input' type-id='21622772' mangled-name='type_larder_input' visibility='default' elf-symbol-id='type_larder_input'/>
    <var-decl name='type_larder_json' type-id='6af82850' mangled-name='type_larder_json' visibility='default' elf-symbol-id='type_larder_json'/>
    <var-decl name='type_larder_json_node' type-id='dc75e58f' mangled-name='type_larder_json_node' visibility='default' elf-symbol-id='type_larder_json_node'/>
    <var-decl name='type_larder_json_nodes' type-id='b1208a0a' mangled-name='type_larder_json_nodes' visibility='default' elf-symbol-id='type_larder_json_nodes'/>
    <var-decl name='type_larder_kerning_pair' type-id='4cd8f765' mangled-name='type_larder_kerning_pair' visibility='default' elf-symbol-id='type_larder_kerning_pair'/>
    <var-decl name='type_larder_kerning_pairs' type-id='5f653050' mangled-name='type_larder_kerning_pairs' visibility='default' elf-symbol-id='type_larder_kerning_pairs'/>
    <var-decl name='type_larder_kind' type-id='70a97640' mangled-name='type_larder_kind' visibility='default' elf-symbol-id='type_larder_kind'/>
    <var-decl name='type_larder_kind_info' type-id='13450c63' mangled-name='type_larder_kind_info' visibility='default' elf-symbol-id='type_larder_kind_info'/>
    <var-decl name='type_larder_limits' type-id='a9ad85a6' mangled-name='type_larder_limits' visibility='default' elf-symbol-id='type_larder_limits'/>
    <var-decl name='type_larder_listed_file' type-id='2204adc2' mangled-name='type_larder_listed_file' visibility='default' elf-symbol-id='type_larder_listed_file'/>
    <var-decl name='type_larder_log_sink' type-id='d356c37e' mangled-name='type_larder_log_sink' visibility='default' elf-symbol-id='type_larder_log_sink'/>
    <var-decl name='type_larder_material' type-id='7b1494f1' mangled-name='type_larder_material' visibility='default' elf-symbol-id='type_larder_material'/>
    <var-decl name='type_larder_material_choice' type-id='48060169' mangled-name='type_larder_material_choice' visibility='default' elf-symbol-id='type_larder_material_choice'/>
    <var-decl name='type_larder_material_choices' type-id='cafc42bc' mangled-name='type_larder_material_choices' visibility='default' elf-symbol-id='type_larder_material_choices'/>
    <var-decl name='type_larder_material_hint' type-id='f3d77727' mangled-name='type_larder_material_hint' visibility='default' elf-symbol-id='type_larder_material_hint'/>
    <var-decl name='type_larder_material_hints' type-id='e7916152' mangled-name='type_larder_material_hints' visibility='default' elf-symbol-id='type_larder_material_hints'/>
    <var-decl name='type_larder_material_image' type-id='afd0461f' mangled-name='type_larder_material_image' visibility='default' elf-symbol-id='type_larder_material_image'/>
    <var-decl name='type_larder_material_images' type-id='f7790a1a' mangled-name='type_larder_material_images' visibility='default' elf-symbol-id='type_larder_material_images'/>
    <var-decl name='type_larder_material_parameter' type-id='93c7c0e5' mangled-name='type_larder_material_parameter' visibility='default' elf-symbol-id='type_larder_material_parameter'/>
    <var-decl name='type_larder_material_parameters' type-id='894c64d0' mangled-name='type_larder_material_parameters' visibility='default' elf-symbol-id='type_larder_material_parameters'/>
    <var-decl name='type_larder_material_shader' type-id='e6001ffb' mangled-name='type_larder_material_shader' visibility='default' elf-symbol-id='type_larder_material_shader'/>
    <var-decl name='type_larder_material_texture' type-id='6c70c985' mangled-name='type_larder_material_texture' visibility='default' elf-symbol-id='type_larder_material_texture'/>
    <var-decl name='type_larder_material_textures' type-id='fb6493f0' mangled-name='type_larder_material_textures' visibility='default' elf-symbol-id='type_larder_material_textures'/>
    <var-decl name='type_larder_model' type-id='a3b7ae7d' mangled-name='type_larder_model' visibility='default' elf-symbol-id='type_larder_model'/>
    <var-decl name='type_larder_model_animation' type-id='fdd95782' mangled-name='type_larder_model_animation' visibility='default' elf-symbol-id='type_larder_model_animation'/>
    <var-decl name='type_larder_model_animations' type-id='6fb1c735' mangled-name='type_larder_model_animations' visibility='default' elf-symbol-id='type_larder_model_animations'/>
    <var-decl name='type_larder_model_attribute' type-id='d06e48d0' mangled-name='type_larder_model_attribute' visibility='default' elf-symbol-id='type_larder_model_attribute'/>
    <var-decl name='type_larder_model_attributes' type-id='78eccef3' mangled-name='type_larder_model_attributes' visibility='default' elf-symbol-id='type_larder_model_attributes'/>
    <var-decl name='type_larder_model_camera' type-id='dbb08695' mangled-name='type_larder_model_camera' visibility='default' elf-symbol-id='type_larder_model_camera'/>
    <var-decl name='type_larder_model_cameras' type-id='6c6be700' mangled-name='type_larder_model_cameras' visibility='default' elf-symbol-id='type_larder_model_cameras'/>
    <var-decl name='type_larder_model_channel' type-id='e3f4af29' mangled-name='type_larder_model_channel' visibility='default' elf-symbol-id='type_larder_model_channel'/>
    <var-decl name='type_larder_model_channels' type-id='027a937c' mangled-name='type_larder_model_channels' visibility='default' elf-symbol-id='type_larder_model_channels'/>
    <var-decl name='type_larder_model_light' type-id='4ee9de28' mangled-name='type_larder_model_light' visibility='default' elf-symbol-id='type_larder_model_light'/>
    <var-decl name='type_larder_model_lights' type-id='5e8e2adb' mangled-name='type_larder_model_lights' visibility='default' elf-symbol-id='type_larder_model_lights'/>
    <var-decl name='type_larder_model_mesh' type-id='f11f4da7' mangled-name='type_larder_model_mesh' visibility='default' elf-symbol-id='type_larder_model_mesh'/>
    <var-decl name='type_larder_model_meshes' type-id='ccad124f' mangled-name='type_larder_model_meshes' visibility='default' elf-symbol-id='type_larder_model_meshes'/>
    <var-decl name='type_larder_model_morph' type-id='cb3dead6' mangled-name='type_larder_model_morph' visibility='default' elf-symbol-id='type_larder_model_morph'/>
    <var-decl name='type_larder_model_morphs' type-id='69063261' mangled-name='type_larder_model_morphs' visibility='default' elf-symbol-id='type_larder_model_morphs'/>
    <var-decl name='type_larder_model_node' type-id='e4b75210' mangled-name='type_larder_model_node' visibility='default' elf-symbol-id='type_larder_model_node'/>
    <var-decl name='type_larder_model_nodes' type-id='a9239333' mangled-name='type_larder_model_nodes' visibility='default' elf-symbol-id='type_larder_model_nodes'/>
    <var-decl name='type_larder_model_primitive' type-id='259d33db' mangled-name='type_larder_model_primitive' visibility='default' elf-symbol-id='type_larder_model_primitive'/>
    <var-decl name='type_larder_model_primitives' type-id='05d989de' mangled-name='type_larder_model_primitives' visibility='default' elf-symbol-id='type_larder_model_primitives'/>
    <var-decl name='type_larder_model_scene' type-id='3c06928c' mangled-name='type_larder_model_scene' visibility='default' elf-symbol-id='type_larder_model_scene'/>
    <var-decl name='type_larder_model_scenes' type-id='25f7e377' mangled-name='type_larder_model_scenes' visibility='default' elf-symbol-id='type_larder_model_scenes'/>
    <var-decl name='type_larder_model_skin' type-id='43f63e63' mangled-name='type_larder_model_skin' visibility='default' elf-symbol-id='type_larder_model_skin'/>
    <var-decl name='type_larder_model_skins' type-id='62ef1216' mangled-name='type_larder_model_skins' visibility='default' elf-symbol-id='type_larder_model_skins'/>
    <var-decl name='type_larder_model_target' type-id='579a028f' mangled-name='type_larder_model_target' visibility='default' elf-symbol-id='type_larder_model_target'/>
    <var-decl name='type_larder_model_targets' type-id='8afa310a' mangled-name='type_larder_model_targets' visibility='default' elf-symbol-id='type_larder_model_targets'/>
    <var-decl name='type_larder_mount_options' type-id='9369439e' mangled-name='type_larder_mount_options' visibility='default' elf-symbol-id='type_larder_mount_options'/>
    <var-decl name='type_larder_music' type-id='2f37ec33' mangled-name='type_larder_music' visibility='default' elf-symbol-id='type_larder_music'/>
    <var-decl name='type_larder_music_player' type-id='58a8dc21' mangled-name='type_larder_music_player' visibility='default' elf-symbol-id='type_larder_music_player'/>
    <var-decl name='type_larder_outcome' type-id='6e2b6c62' mangled-name='type_larder_outcome' visibility='default' elf-symbol-id='type_larder_outcome'/>
    <var-decl name='type_larder_page' type-id='cca78a8b' mangled-name='type_larder_page' visibility='default' elf-symbol-id='type_larder_page'/>
    <var-decl name='type_larder_pages' type-id='6b6f4e0e' mangled-name='type_larder_pages' visibility='default' elf-symbol-id='type_larder_pages'/>
    <var-decl name='type_larder_palette' type-id='010642c7' mangled-name='type_larder_palette' visibility='default' elf-symbol-id='type_larder_palette'/>
    <var-decl name='type_larder_palette_colour' type-id='b8006192' mangled-name='type_larder_palette_colour' visibility='default' elf-symbol-id='type_larder_palette_colour'/>
    <var-decl name='type_larder_palette_colours' type-id='4a38b705' mangled-name='type_larder_palette_colours' visibility='default' elf-symbol-id='type_larder_palette_colours'/>
    <var-decl name='type_larder_plugin' type-id='f845c563' mangled-name='type_larder_plugin' visibility='default' elf-symbol-id='type_larder_plugin'/>
    <var-decl name='type_larder_plugin_host' type-id='5dca6bbc' mangled-name='type_larder_plugin_host' visibility='default' elf-symbol-id='type_larder_plugin_host'/>
    <var-decl name='type_larder_plugin_info' type-id='3ebc276e' mangled-name='type_larder_plugin_info' visibility='default' elf-symbol-id='type_larder_plugin_info'/>
    <var-decl name='type_larder_problem' type-id='d31af5bf' mangled-name='type_larder_problem' visibility='default' elf-symbol-id='type_larder_problem'/>
    <var-decl name='type_larder_process_cx' type-id='2c98d165' mangled-name='type_larder_process_cx' visibility='default' elf-symbol-id='type_larder_process_cx'/>
    <var-decl name='type_larder_processor' type-id='53f3ba3a' mangled-name='type_larder_processor' visibility='default' elf-symbol-id='type_larder_processor'/>
    <var-decl name='type_larder_progress' type-id='49ed3eb3' mangled-name='type_larder_progress' visibility='default' elf-symbol-id='type_larder_progress'/>
    <var-decl name='type_larder_ref' type-id='d23355fd' mangled-name='type_larder_ref' visibility='default' elf-symbol-id='type_larder_ref'/>
    <var-decl name='type_larder_refs' type-id='94808c38' mangled-name='type_larder_refs' visibility='default' elf-symbol-id='type_larder_refs'/>
    <var-decl name='type_larder_registrar' type-id='a38cd3bf' mangled-name='type_larder_registrar' visibility='default' elf-symbol-id='type_larder_registrar'/>
    <var-decl name='type_larder_reporter' type-id='c350a5cd' mangled-name='type_larder_reporter' visibility='default' elf-symbol-id='type_larder_reporter'/>
    <var-decl name='type_larder_request' type-id='69eb8ed9' mangled-name='type_larder_request' visibility='default' elf-symbol-id='type_larder_request'/>
    <var-decl name='type_larder_scope' type-id='d9364e02' mangled-name='type_larder_scope' visibility='default' elf-symbol-id='type_larder_scope'/>
    <var-decl name='type_larder_scope_info' type-id='4d4bbf51' mangled-name='type_larder_scope_info' visibility='default' elf-symbol-id='type_larder_scope_info'/>
    <var-decl name='type_larder_section' type-id='57c75b3f' mangled-name='type_larder_section' visibility='default' elf-symbol-id='type_larder_section'/>
    <var-decl name='type_larder_service' type-id='80f54073' mangled-name='type_larder_service' visibility='default' elf-symbol-id='type_larder_service'/>
    <var-decl name='type_larder_service_info' type-id='584ad33e' mangled-name='type_larder_service_info' visibility='default' elf-symbol-id='type_larder_service_info'/>
    <var-decl name='type_larder_sound' type-id='c232b647' mangled-name='type_larder_sound' visibility='default' elf-symbol-id='type_larder_sound'/>
    <var-decl name='type_larder_sound_settings' type-id='d842049d' mangled-name='type_larder_sound_settings' visibility='default' elf-symbol-id='type_larder_sound_settings'/>
    <var-decl name='type_larder_source_options' type-id='7d0e1296' mangled-name='type_larder_source_options' visibility='default' elf-symbol-id='type_larder_source_options'/>
    <var-decl name='type_larder_store_options' type-id='f04753a2' mangled-name='type_larder_store_options' visibility='default' elf-symbol-id='type_larder_store_options'/>
    <var-decl name='type_larder_str' type-id='1ef98ec7' mangled-name='type_larder_str' visibility='default' elf-symbol-id='type_larder_str'/>
    <var-decl name='type_larder_stream' type-id='f49c4cc6' mangled-name='type_larder_stream' visibility='default' elf-symbol-id='type_larder_stream'/>
    <var-decl name='type_larder_strs' type-id='2cfef8f2' mangled-name='type_larder_strs' visibility='default' elf-symbol-id='type_larder_strs'/>
    <var-decl name='type_larder_text' type-id='9c621fcf' mangled-name='type_larder_text' visibility='default' elf-symbol-id='type_larder_text'/>
    <var-decl name='type_larder_type' type-id='eb3edf0e' mangled-name='type_larder_type' visibility='default' elf-symbol-id='type_larder_type'/>
    <var-decl name='type_larder_u32s' type-id='404c16d3' mangled-name='type_larder_u32s' visibility='default' elf-symbol-id='type_larder_u32s'/>
    <var-decl name='type_larder_update_options' type-id='02ac7302' mangled-name='type_larder_update_options' visibility='default' elf-symbol-id='type_larder_update_options'/>
    <var-decl name='type_larder_validate_cx' type-id='4ba90946' mangled-name='type_larder_validate_cx' visibility='default' elf-symbol-id='type_larder_validate_cx'/>
    <var-decl name='type_larder_visitor' type-id='cf2b8d48' mangled-name='type_larder_visitor' visibility='default' elf-symbol-id='type_larder_visitor'/>
    <function-type id='7596b56b'>
      <parameter type-id='8b024b9a'/>
      <return type-id='1116822e'/>
    </function-type>
    <function-type id='35ce59cd'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='d76a3aad'/>
      <parameter type-id='d472ec1a'/>
      <return type-id='d76a3aad'/>
    </function-type>
    <function-type id='e1700c54'>
      <parameter type-id='b2906ee5'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='4012e182'/>
    </function-type>
    <function-type id='84888e51'>
      <parameter type-id='e92c95c3'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type id='722bcb13'>
      <parameter type-id='797abbfd'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='a89b192c'/>
    </function-type>
    <function-type id='976f3d9d'>
      <parameter type-id='ae1f6a04'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='1ff23d19'/>
    </function-type>
    <function-type id='0a0d033c'>
      <parameter type-id='ae1f6a04'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='606fc558'/>
    </function-type>
    <function-type id='5a156959'>
      <parameter type-id='ae1f6a04'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='6b9aaf15'/>
    </function-type>
    <function-type id='5d99c4b3'>
      <parameter type-id='e92c95c3'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='ce9ab6a0'/>
    </function-type>
    <function-type id='c655c7fb'>
      <parameter type-id='ae1f6a04'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='e951eae7'/>
    </function-type>
    <function-type id='f2abd053'>
      <parameter type-id='4012e182'/>
      <return type-id='bb7f31ff'/>
    </function-type>
    <function-type id='43c5a46a'>
      <parameter type-id='cebea32a'/>
      <return type-id='bb7f31ff'/>
    </function-type>
    <function-type id='f2983d04'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='4012e182'/>
      <return type-id='bb7f31ff'/>
    </function-type>
    <function-type id='83395c7a'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='b287667b'/>
      <parameter type-id='4012e182'/>
      <return type-id='bb7f31ff'/>
    </function-type>
    <function-type id='60968be9'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='bb7f31ff'/>
    </function-type>
    <function-type id='dc2a1f4b'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='1116822e'/>
      <return type-id='bb7f31ff'/>
    </function-type>
    <function-type id='2e886f9f'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='1d727949'/>
      <return type-id='bb7f31ff'/>
    </function-type>
    <function-type id='ae2eaa42'>
      <return type-id='8f92235e'/>
    </function-type>
    <function-type id='6b5e1687'>
      <parameter type-id='4012e182'/>
      <parameter type-id='ceb9ae63'/>
      <return type-id='9c313c2d'/>
    </function-type>
    <function-type id='c63c97b2'>
      <parameter type-id='b2906ee5'/>
      <parameter type-id='0871f6fd'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='78905549'>
      <parameter type-id='b2906ee5'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='0ddad341'>
      <parameter type-id='b2906ee5'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='90c2805b'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='f7a883b3'>
      <parameter type-id='b2906ee5'/>
      <parameter type-id='e7ad6f06'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='a94131a4'>
      <parameter type-id='dc7a4e75'/>
      <parameter type-id='49ed3eb3'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='9a14c048'>
      <parameter type-id='dc7a4e75'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='1ef98ec7'/>
      <parameter type-id='b2c2f5ac'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='a0ace9a3'>
      <parameter type-id='da781a0e'/>
      <parameter type-id='a4d944fe'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='5e26b52a'>
      <parameter type-id='797abbfd'/>
      <return type-id='9c313c2d'/>
    </function-type>
    <function-type id='6669e44c'>
      <parameter type-id='e92c95c3'/>
      <return type-id='9c313c2d'/>
    </function-type>
    <function-type id='e24ec035'>
      <parameter type-id='4b3a0d14'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='1116822e'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='c9e1ac1d'>
      <parameter type-id='7fe4b4b6'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='f1085194'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='dc631367'>
      <parameter type-id='a30e0d8e'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='8c94382c'>
      <parameter type-id='a30e0d8e'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='bb7f31ff'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='a174f71a'>
      <parameter type-id='a30e0d8e'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='298e1a62'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='f9bd4f9c'/>
      <parameter type-id='90c2805b'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='6b02f97d'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='5d6479ae'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='f5de4f79'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='bb7f31ff'/>
      <parameter type-id='5aee4824'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='db92345b'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='83e340f4'/>
      <parameter type-id='90c2805b'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='f498b2ae'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='83e340f4'/>
      <parameter type-id='f49c4cc6'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='4d0ce4ee'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='09da50e3'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='2c8a4be7'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='f1085194'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='8440b581'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='bb7f31ff'/>
      <parameter type-id='09da50e3'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='b491a632'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='bb7f31ff'/>
      <parameter type-id='5aee4824'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='5e1de155'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='80f4e0a9'/>
      <parameter type-id='0302bbd9'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='c82744b1'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='419a4501'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='39c0b765'/>
      <parameter type-id='52837fd9'/>
      <parameter type-id='9409aaa5'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='e3117d7a'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='bb7f31ff'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='dd1d7dfb'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='83e340f4'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='ed4d3859'>
      <parameter type-id='92b14f95'/>
      <parameter type-id='83e340f4'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='852177ec'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='ceb9ae63'/>
      <return type-id='9c313c2d'/>
    </function-type>
    <function-type id='cfd11a7d'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='b287667b'/>
      <parameter type-id='1116822e'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='a02f07f9'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='b287667b'/>
      <parameter type-id='63e171df'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='2c27903d'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='1ef98ec7'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='33afd694'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='f49c4cc6'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='1a9b807f'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='bb7f31ff'/>
      <parameter type-id='2cfef8f2'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='59ca07d7'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='1de885c3'/>
      <parameter type-id='2c3b1a0b'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='0f9d4b28'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='d472ec1a'/>
      <parameter type-id='d23355fd'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='f09e208b'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='b287667b'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='1116822e'/>
      <parameter type-id='63e171df'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='2822f979'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='b287667b'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='63e171df'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='e7a22d6b'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='b287667b'/>
      <parameter type-id='63e171df'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='1b228cea'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='caa804f2'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='f55fa719'>
      <parameter type-id='15801c92'/>
      <parameter type-id='1116822e'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='014ccd5f'>
      <parameter type-id='15801c92'/>
      <parameter type-id='b287667b'/>
      <parameter type-id='63e171df'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='f79a804e'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='1116822e'/>
      <parameter type-id='874c1ca7'/>
      <parameter type-id='3960915d'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='4d815ff2'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='874c1ca7'/>
      <parameter type-id='3960915d'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='6884dada'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='d1508260'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='fa3b54e5'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='ceb9ae63'/>
      <parameter type-id='addd78df'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='e20ae296'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='c236dd01'/>
      <parameter type-id='ac2089ad'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='edf552f4'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='f996398d'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='52706705'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='22b2d190'/>
      <parameter type-id='874c1ca7'/>
      <parameter type-id='3960915d'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='86780147'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='0639067e'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='999d207a'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='1116822e'/>
      <parameter type-id='f1085194'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='8de68d50'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='f1085194'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='08abfda2'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='4643ff0a'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='f1085194'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='67c006bd'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='90c2805b'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='1f107c46'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='115cedeb'/>
      <parameter type-id='874c1ca7'/>
      <parameter type-id='3960915d'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='d152a1b0'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='90c2805b'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='fb8de47a'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='24b62127'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='480b1cd4'>
      <parameter type-id='26a83de0'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='f2c354f0'>
      <parameter type-id='a6d9f8b0'/>
      <parameter type-id='ce9ab6a0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='c5583c64'>
      <parameter type-id='2c98d165'/>
      <parameter type-id='1116822e'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='63bad7c3'>
      <parameter type-id='2c98d165'/>
      <parameter type-id='ceb9ae63'/>
      <parameter type-id='4012e182'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='e28decc6'>
      <parameter type-id='2c98d165'/>
      <parameter type-id='b287667b'/>
      <parameter type-id='63e171df'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='d39d2068'>
      <parameter type-id='2c98d165'/>
      <parameter type-id='2c3b1a0b'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='6446e3fb'>
      <parameter type-id='2c98d165'/>
      <parameter type-id='f49c4cc6'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='73e8014e'>
      <parameter type-id='2c98d165'/>
      <parameter type-id='1de885c3'/>
      <parameter type-id='2c3b1a0b'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='3e1dd55f'>
      <parameter type-id='a38cd3bf'/>
      <parameter type-id='ad755e8a'/>
      <parameter type-id='427e34f2'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='47048eb9'>
      <parameter type-id='a38cd3bf'/>
      <parameter type-id='ad755e8a'/>
      <parameter type-id='70b0b268'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='0de6f0ce'>
      <parameter type-id='a38cd3bf'/>
      <parameter type-id='ad755e8a'/>
      <parameter type-id='f8e271fa'/>
      <parameter type-id='2cfef8f2'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='25678d46'>
      <parameter type-id='a38cd3bf'/>
      <parameter type-id='ad755e8a'/>
      <parameter type-id='421d6dd1'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='39353ce1'>
      <parameter type-id='a38cd3bf'/>
      <parameter type-id='ad755e8a'/>
      <parameter type-id='6fc42f3c'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='7ef89759'>
      <parameter type-id='a38cd3bf'/>
      <parameter type-id='ad755e8a'/>
      <parameter type-id='c436e58c'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='a55dd7aa'>
      <parameter type-id='a38cd3bf'/>
      <parameter type-id='63e171df'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='6a43620d'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='d76a3aad'/>
      <parameter type-id='b287667b'/>
      <parameter type-id='f1085194'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='c59a670d'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='12b9f171'/>
      <parameter type-id='d76a3aad'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='17431ed2'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='12b9f171'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='7fe4b4b6'/>
      <parameter type-id='b2c2f5ac'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='b2f2a077'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='12b9f171'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='d9364e02'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='b539f020'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='12b9f171'/>
      <parameter type-id='25be5cfa'/>
      <parameter type-id='b2c2f5ac'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='3f492068'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='12b9f171'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='531f792c'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='e294b3dc'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='12b9f171'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='416c9afe'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='12b9f171'/>
      <parameter type-id='246f2bb7'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='50847b70'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='3b723e53'/>
      <parameter type-id='e809f626'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='d86be379'>
      <parameter type-id='f1c96049'/>
      <parameter type-id='3f7fe1cb'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='a6d9f8b0'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='2ea97d28'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='d94a6c82'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='4012e182'/>
      <return type-id='9c313c2d'/>
    </function-type>
    <function-type id='f5ee4e30'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='22b2d190'/>
      <parameter type-id='4b3a0d14'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='5fca54ee'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='115cedeb'/>
      <parameter type-id='e8f9578f'/>
      <parameter type-id='b977a053'/>
      <parameter type-id='c350a5cd'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='dd42fdd9'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='cebea32a'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='bf02503d'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='cebea32a'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='21f1cb15'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='15801c92'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='aa8da4c4'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='2c98d165'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='afb27d19'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='4ba90946'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='8f3b2109'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='f49c4cc6'/>
      <parameter type-id='c350a5cd'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='e04b6dc2'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='ae951109'/>
      <parameter type-id='58a8dc21'/>
      <parameter type-id='c350a5cd'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='a8caacf2'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='c350a5cd'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='e49c22b2'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='c350a5cd'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='bc750c92'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='9c313c2d'/>
    </function-type>
    <function-type id='09677e76'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='c350a5cd'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='634084dd'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='c350a5cd'/>
      <return type-id='b5af654d'/>
    </function-type>
    <function-type id='baca2ce4'>
      <parameter type-id='f4aecd07'/>
      <parameter type-id='02711642'/>
      <parameter type-id='4012e182'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='191ceba3'>
      <parameter type-id='7fe4b4b6'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='9b3a2b03'>
      <parameter type-id='a30e0d8e'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='7e02baf4'>
      <parameter type-id='5e4fe333'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='98c099d4'>
      <parameter type-id='e1d86eb7'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='0ed9c8ea'>
      <parameter type-id='92b14f95'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='d38efbf5'>
      <parameter type-id='26a83de0'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='420e718f'>
      <parameter type-id='c35f3de6'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='7218e2eb'>
      <parameter type-id='e74852ba'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='ea5db419'>
      <parameter type-id='c350a5cd'/>
      <parameter type-id='ce9ab6a0'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='8eaa03de'>
      <parameter type-id='39c0b765'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='2f5533fa'>
      <parameter type-id='f1c96049'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='c5c76c9c'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='2ff230d4'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='522b9e69'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='6fa8e6eb'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='1c1b81d4'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='ee41d204'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='45357949'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='7feb78c7'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='54c612d8'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='cd6bfc6c'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02711642'/>
      <parameter type-id='4012e182'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='7d67c52d'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='bb7f31ff'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='80a0d3f5'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b7f9d8e6'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='c039af2e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='ef09b006'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type id='2e676308'>
      <parameter type-id='b2906ee5'/>
      <parameter type-id='b287667b'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type id='9356ce5a'>
      <parameter type-id='8b83604a'/>
      <parameter type-id='d76a3aad'/>
      <parameter type-id='b287667b'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type id='f19d9e7f'>
      <parameter type-id='cebea32a'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='1dc0fba8'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type id='4e6ceac0'>
      <parameter type-id='a38cd3bf'/>
      <parameter type-id='4012e182'/>
      <parameter type-id='4012e182'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type id='372c10fc'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
